CREATE TABLE `discord_channels` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`guild_id` text NOT NULL,
	`name` text NOT NULL,
	`gone` integer DEFAULT false NOT NULL,
	`problem` text,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `discord_channels_channelId_unique` ON `discord_channels` (`channel_id`);--> statement-breakpoint
CREATE TABLE `discord_codes` (
	`user_id` text PRIMARY KEY NOT NULL,
	`code_hash` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `discord_codes_codeHash_unique` ON `discord_codes` (`code_hash`);--> statement-breakpoint
CREATE TABLE `discord_links` (
	`user_id` text PRIMARY KEY NOT NULL,
	`discord_id` text NOT NULL,
	`name` text NOT NULL,
	`dm_channel_id` text,
	`dm_closed` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `discord_links_discordId_unique` ON `discord_links` (`discord_id`);--> statement-breakpoint
CREATE TABLE `discord_messages` (
	`subject_id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`campaign_id` text NOT NULL,
	`scene_id` text,
	`parts` text DEFAULT '[]' NOT NULL,
	`changes` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`attempts` integer DEFAULT 0 NOT NULL,
	`held` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `discord_messages_due` ON `discord_messages` (`due_at`);--> statement-breakpoint
CREATE INDEX `discord_messages_scene` ON `discord_messages` (`scene_id`);--> statement-breakpoint
CREATE INDEX `discord_messages_campaign` ON `discord_messages` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `discord_screens` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`controls` text NOT NULL,
	`spent` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `discord_threads` (
	`scene_id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`thread_id` text,
	`thread_name` text,
	`active` integer DEFAULT true NOT NULL,
	`shown_as` text,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `discord_threads_threadId_unique` ON `discord_threads` (`thread_id`);--> statement-breakpoint
CREATE INDEX `discord_threads_campaign` ON `discord_threads` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `calendar_dates` (
	`campaign_id` text NOT NULL,
	`key` text NOT NULL,
	`at` integer NOT NULL,
	`title` text NOT NULL,
	`sequence` integer NOT NULL,
	`changed_at` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `key`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `notice_settings` (
	`user_id` text PRIMARY KEY NOT NULL,
	`dm` integer NOT NULL,
	`push` integer NOT NULL,
	`mention` integer NOT NULL,
	`quiet` integer NOT NULL,
	`quiet_from` text NOT NULL,
	`quiet_until` text NOT NULL,
	`time_zone` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `deliveries` ADD `via` text DEFAULT 'webhook' NOT NULL;--> statement-breakpoint
ALTER TABLE `deliveries` ADD `held` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `deliveries` ADD `alone` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `problem` text;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `untried` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE `deliveries` SET `via` = 'push' WHERE `endpoint` IS NOT NULL;--> statement-breakpoint
UPDATE `deliveries` SET `held` = true WHERE `attempts` > 0;
