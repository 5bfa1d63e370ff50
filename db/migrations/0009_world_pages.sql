CREATE TABLE `fights` (
	`id` text PRIMARY KEY NOT NULL,
	`scene_id` text NOT NULL,
	`setup` text NOT NULL,
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `fights_scene` ON `fights` (`scene_id`);--> statement-breakpoint
CREATE TABLE `keepsakes` (
	`id` text PRIMARY KEY NOT NULL,
	`sheet_id` text NOT NULL,
	`name` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`sheet_id`) REFERENCES `sheets`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `keepsakes_sheet` ON `keepsakes` (`sheet_id`);--> statement-breakpoint
CREATE TABLE `kept_links` (
	`campaign_id` text NOT NULL,
	`source` text NOT NULL,
	`key` text NOT NULL,
	`target` text NOT NULL,
	PRIMARY KEY(`source`, `key`, `target`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `kept_links_target` ON `kept_links` (`campaign_id`,`target`);--> statement-breakpoint
CREATE TABLE `page_pictures` (
	`scene_id` text PRIMARY KEY NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`at` integer NOT NULL,
	`image` blob NOT NULL,
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `pages` (
	`scene_id` text PRIMARY KEY NOT NULL,
	`type` text DEFAULT 'lore' NOT NULL,
	`parent` text,
	`shown_to` text DEFAULT '[]' NOT NULL,
	`locked` integer DEFAULT false NOT NULL,
	`history_from` integer DEFAULT 1 NOT NULL,
	`party` text,
	`quest` text,
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `passages` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`subject` text NOT NULL,
	`body` text NOT NULL,
	`audience` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `passages_subject` ON `passages` (`campaign_id`,`subject`);--> statement-breakpoint
CREATE TABLE `pins` (
	`id` text PRIMARY KEY NOT NULL,
	`scene_id` text NOT NULL,
	`target` text NOT NULL,
	`x` integer NOT NULL,
	`y` integer NOT NULL,
	`found` integer NOT NULL,
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `pins_map` ON `pins` (`scene_id`);--> statement-breakpoint
CREATE INDEX `pins_target` ON `pins` (`target`);--> statement-breakpoint
CREATE TABLE `private_notes` (
	`campaign_id` text NOT NULL,
	`user_id` text NOT NULL,
	`subject` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `user_id`, `subject`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
-- Each area becomes a hidden place of the same id, whose encounter table it is.
INSERT INTO scenes (id, campaign_id, kind, title, gm_only, by_id, created_at, active_at)
  SELECT r.id, r.campaign_id, 'notes', json_extract(r.data, '$.name'), 1, m.user_id, c.created_at, c.created_at
  FROM records r
  JOIN campaigns c ON c.id = r.campaign_id
  JOIN members m ON m.rowid = (SELECT rowid FROM members WHERE campaign_id = c.id AND role = 'gm' ORDER BY removed_at LIMIT 1)
  WHERE r.kind = 'area' ORDER BY r.rowid;
--> statement-breakpoint
INSERT INTO posts (id, campaign_id, scene_id, author_id, audience, body, at)
  SELECT lower(hex(randomblob(8))), s.campaign_id, s.id, s.by_id, 'all', '', s.created_at
  FROM scenes s JOIN records r ON r.campaign_id = s.campaign_id AND r.kind = 'area' AND r.id = s.id;
--> statement-breakpoint
INSERT INTO pages (scene_id, type, locked)
  SELECT s.id, 'place', 1
  FROM scenes s JOIN records r ON r.campaign_id = s.campaign_id AND r.kind = 'area' AND r.id = s.id;
