PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_requests` (
	`user_id` text NOT NULL,
	`key` text NOT NULL,
	`input_hash` text NOT NULL,
	`verb` text DEFAULT '' NOT NULL,
	`result` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`user_id`, `key`, `input_hash`, `verb`)
);
--> statement-breakpoint
INSERT INTO `__new_requests`("user_id", "key", "input_hash", "result", "at") SELECT "user_id", "key", "input_hash", "result", "at" FROM `requests`;--> statement-breakpoint
DROP TABLE `requests`;--> statement-breakpoint
ALTER TABLE `__new_requests` RENAME TO `requests`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
ALTER TABLE `records` ADD `version` integer DEFAULT 1 NOT NULL;