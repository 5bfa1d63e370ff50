CREATE TABLE `post_drafts` (
	`scene_id` text NOT NULL,
	`user_id` text NOT NULL,
	`draft` text NOT NULL,
	`revision` integer NOT NULL,
	PRIMARY KEY(`scene_id`, `user_id`),
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `post_pictures` (
	`scene_id` text NOT NULL,
	`key` text NOT NULL,
	`by_id` text NOT NULL,
	`post_id` text,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`at` integer NOT NULL,
	`image` blob NOT NULL,
	PRIMARY KEY(`scene_id`, `key`),
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `post_pictures_post` ON `post_pictures` (`post_id`);--> statement-breakpoint
CREATE TABLE `post_reads` (
	`scene_id` text NOT NULL,
	`user_id` text NOT NULL,
	`post_id` text NOT NULL,
	PRIMARY KEY(`scene_id`, `user_id`, `post_id`),
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `reactions` (
	`post_id` text NOT NULL,
	`user_id` text NOT NULL,
	`reaction` text NOT NULL,
	PRIMARY KEY(`post_id`, `user_id`, `reaction`),
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `scene_follows` (
	`scene_id` text NOT NULL,
	`user_id` text NOT NULL,
	`level` text NOT NULL,
	PRIMARY KEY(`scene_id`, `user_id`),
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `scene_waits` (
	`scene_id` text NOT NULL,
	`campaign_id` text NOT NULL,
	`user_id` text,
	`since` integer NOT NULL,
	`seconds` integer NOT NULL,
	`due_at` integer,
	`warn_at` integer,
	`nudged_at` integer,
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `scene_waits_campaign` ON `scene_waits` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `scene_waits_scene` ON `scene_waits` (`scene_id`);--> statement-breakpoint
CREATE TABLE `sealed_narration` (
	`procedure_id` text NOT NULL,
	`key` text NOT NULL,
	`user_id` text NOT NULL,
	`sheet_id` text,
	`narration` text NOT NULL,
	PRIMARY KEY(`procedure_id`, `key`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `posts` ADD `narrator` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `posts` ADD `reply_to` text;--> statement-breakpoint
ALTER TABLE `posts` ADD `mentions` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `posts` ADD `card` text;--> statement-breakpoint
ALTER TABLE `posts` ADD `withdrawn_at` integer;--> statement-breakpoint
ALTER TABLE `scenes` ADD `closed_at` integer;--> statement-breakpoint
ALTER TABLE `scenes` ADD `cast` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `steps` ADD `narration` text;