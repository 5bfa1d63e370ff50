ALTER TABLE `sheets` ADD `deleted_in_play` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- Deleting a sheet in play retired it in the same moment.
UPDATE `sheets` SET `deleted_in_play` = true WHERE `status` = 'retired' AND `deleted_at` - `updated_at` < 1000;
