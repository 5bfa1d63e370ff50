CREATE TABLE `claimed_places` (
	`place_id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`user_id` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `history` (
	`procedure_id` text NOT NULL,
	`up_to` integer NOT NULL,
	`loose` integer NOT NULL,
	`pack` blob NOT NULL,
	PRIMARY KEY(`procedure_id`, `up_to`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `history_loose` ON `history` (`procedure_id`,`up_to`) WHERE loose;--> statement-breakpoint
-- `pack_lines` is given by db/migrate.ts. Each run of fifty steps becomes one pack.
INSERT INTO `history` (`procedure_id`, `up_to`, `loose`, `pack`)
SELECT run.procedure_id, run.last, 0, pack_lines((
  SELECT group_concat(n || ' ' || state, char(10)) FROM steps
  WHERE procedure_id = run.procedure_id AND n BETWEEN run.first AND run.last AND state IS NOT NULL
))
FROM (
  SELECT procedure_id, min(n) AS first, max(n) AS last FROM steps
  WHERE state IS NOT NULL GROUP BY procedure_id, (n - 1) / 50
) AS run;--> statement-breakpoint
ALTER TABLE `steps` DROP COLUMN `state`;