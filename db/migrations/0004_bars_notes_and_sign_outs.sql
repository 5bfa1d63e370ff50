CREATE TABLE `ended_sign_ins` (
	`id` text PRIMARY KEY NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `members` ADD `barred` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `sheets` ADD `notes_aside` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `sheets` ADD `history_from` integer;