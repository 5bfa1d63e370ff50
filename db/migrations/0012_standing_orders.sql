CREATE TABLE `standing_orders` (
	`procedure_id` text NOT NULL,
	`seat` text NOT NULL,
	`user_id` text NOT NULL,
	`plan` text NOT NULL,
	`summary` text NOT NULL,
	`progress` text NOT NULL,
	`since` integer NOT NULL,
	`idle_at` integer NOT NULL,
	`stopped` text,
	PRIMARY KEY(`procedure_id`, `seat`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
