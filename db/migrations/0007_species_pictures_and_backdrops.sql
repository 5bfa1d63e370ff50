CREATE TABLE `backdrops` (
	`procedure_id` text NOT NULL,
	`field` text NOT NULL,
	`at` integer NOT NULL,
	`image` blob NOT NULL,
	PRIMARY KEY(`procedure_id`, `field`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `species_pictures` (
	`campaign_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`at` integer NOT NULL,
	`image` blob NOT NULL,
	PRIMARY KEY(`campaign_id`, `key`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
