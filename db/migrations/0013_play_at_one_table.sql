CREATE TABLE `seat_codes` (
	`code_hash` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`user_id` text NOT NULL,
	`state` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seat_codes_user` ON `seat_codes` (`user_id`,`state`);--> statement-breakpoint
CREATE TABLE `spotlights` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`serial` integer NOT NULL,
	`spotlight` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `table_views` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`following` integer DEFAULT true NOT NULL,
	`showing` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `table_views_code_unique` ON `table_views` (`code`);--> statement-breakpoint
ALTER TABLE `members` ADD `guest` integer DEFAULT false NOT NULL;