CREATE TABLE `activity` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`text` text NOT NULL,
	`gm_only` integer NOT NULL,
	`path` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `activity_campaign` ON `activity` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `balances` (
	`campaign_id` text NOT NULL,
	`currency` text NOT NULL,
	`account` text NOT NULL,
	`amount` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `currency`, `account`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `ledger` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`currency` text NOT NULL,
	`from` text NOT NULL,
	`to` text NOT NULL,
	`amount` integer NOT NULL,
	`reason` text NOT NULL,
	`rule` text,
	`secret` integer NOT NULL,
	`reverses` text,
	`by_id` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ledger_reverses_unique` ON `ledger` (`reverses`);--> statement-breakpoint
CREATE INDEX `ledger_campaign` ON `ledger` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `ledger_from` ON `ledger` (`campaign_id`,`currency`,`from`);--> statement-breakpoint
CREATE INDEX `ledger_to` ON `ledger` (`campaign_id`,`currency`,`to`);--> statement-breakpoint
CREATE TABLE `notices` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`user_id` text NOT NULL,
	`text` text NOT NULL,
	`path` text,
	`at` integer NOT NULL,
	`read_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `notices_user` ON `notices` (`user_id`,`read_at`);--> statement-breakpoint
CREATE TABLE `rolls` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`roll` text NOT NULL,
	`procedure_id` text,
	`step` integer,
	`post_id` text,
	`by_id` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `rolls_campaign` ON `rolls` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `rolls_post` ON `rolls` (`post_id`);--> statement-breakpoint
CREATE TABLE `post_edits` (
	`post_id` text NOT NULL,
	`revision` integer NOT NULL,
	`body` text NOT NULL,
	`by_id` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`post_id`, `revision`),
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `posts` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`campaign_id` text NOT NULL,
	`scene_id` text NOT NULL,
	`author_id` text,
	`sheet_id` text,
	`speaker` text,
	`audience` text NOT NULL,
	`whisper_to` text DEFAULT '[]' NOT NULL,
	`body` text NOT NULL,
	`procedure_id` text,
	`revision` integer DEFAULT 1 NOT NULL,
	`at` integer NOT NULL,
	`edited_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `posts_id` ON `posts` (`id`);--> statement-breakpoint
CREATE INDEX `posts_scene` ON `posts` (`scene_id`);--> statement-breakpoint
CREATE TABLE `scene_reads` (
	`scene_id` text NOT NULL,
	`user_id` text NOT NULL,
	`post_id` text NOT NULL,
	PRIMARY KEY(`scene_id`, `user_id`),
	FOREIGN KEY (`scene_id`) REFERENCES `scenes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `scenes` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`gm_only` integer NOT NULL,
	`by_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`active_at` integer NOT NULL,
	`deleted_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `scenes_campaign` ON `scenes` (`campaign_id`,`kind`,`active_at`);--> statement-breakpoint
CREATE TABLE `api_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`token_hash` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_tokens_tokenHash_unique` ON `api_tokens` (`token_hash`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` integer PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`endpoint` text,
	`user_id` text,
	`text` text NOT NULL,
	`path` text,
	`mentions` text DEFAULT '[]' NOT NULL,
	`procedure_id` text,
	`decision` text,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`failure` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deliveries_due` ON `deliveries` (`due_at`);--> statement-breakpoint
CREATE TABLE `publications` (
	`token` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`subject_id` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `publications_subjectId_unique` ON `publications` (`subject_id`);--> statement-breakpoint
CREATE TABLE `push_subscriptions` (
	`endpoint` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`keys` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `push_subscriptions_user` ON `push_subscriptions` (`user_id`);--> statement-breakpoint
CREATE TABLE `webhooks` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`gone` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`game` text NOT NULL,
	`options` text NOT NULL,
	`sample` integer DEFAULT false NOT NULL,
	`turn_hours` integer DEFAULT 0 NOT NULL,
	`when_late` text DEFAULT 'tell' NOT NULL,
	`created_at` integer NOT NULL,
	`deleted_at` integer
);
--> statement-breakpoint
CREATE TABLE `invites` (
	`token` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`role` text NOT NULL,
	`claims` text,
	`uses` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`revoked_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `members` (
	`campaign_id` text NOT NULL,
	`user_id` text NOT NULL,
	`role` text NOT NULL,
	`feed_token` text NOT NULL,
	`away` integer DEFAULT false NOT NULL,
	`stand_in_id` text,
	`computer_stands_in` integer DEFAULT false NOT NULL,
	`joined_at` integer NOT NULL,
	`removed_at` integer,
	PRIMARY KEY(`campaign_id`, `user_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_feedToken_unique` ON `members` (`feed_token`);--> statement-breakpoint
CREATE INDEX `members_user` ON `members` (`user_id`);--> statement-breakpoint
CREATE TABLE `requests` (
	`user_id` text NOT NULL,
	`key` text NOT NULL,
	`input_hash` text NOT NULL,
	`result` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`user_id`, `key`)
);
--> statement-breakpoint
CREATE TABLE `reset_links` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`name_key` text,
	`password_hash` text,
	`admin` integer DEFAULT false NOT NULL,
	`sign_in_epoch` integer DEFAULT 0 NOT NULL,
	`discord_id` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_nameKey_unique` ON `users` (`name_key`);--> statement-breakpoint
CREATE TABLE `engagements` (
	`sheet_id` text PRIMARY KEY NOT NULL,
	`procedure_id` text NOT NULL,
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `engagements_procedure` ON `engagements` (`procedure_id`);--> statement-breakpoint
CREATE TABLE `holds` (
	`procedure_id` text NOT NULL,
	`campaign_id` text NOT NULL,
	`currency` text NOT NULL,
	`account` text NOT NULL,
	`amount` integer NOT NULL,
	`secret` integer NOT NULL,
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `holds_account` ON `holds` (`campaign_id`,`account`);--> statement-breakpoint
CREATE INDEX `holds_procedure` ON `holds` (`procedure_id`);--> statement-breakpoint
CREATE TABLE `procedures` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`private` integer NOT NULL,
	`outcome` text,
	`parent_id` text,
	`scene_id` text,
	`last_step` integer NOT NULL,
	`epoch` integer DEFAULT 0 NOT NULL,
	`undo_floor` integer DEFAULT 1 NOT NULL,
	`take_back` text,
	`computer_seats` text DEFAULT '[]' NOT NULL,
	`computer_paused` integer DEFAULT false NOT NULL,
	`sparrer_id` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`state` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `procedures_open` ON `procedures` (`campaign_id`,`outcome`);--> statement-breakpoint
CREATE INDEX `procedures_kind` ON `procedures` (`campaign_id`,`kind`,`created_at`);--> statement-breakpoint
CREATE INDEX `procedures_parent` ON `procedures` (`parent_id`);--> statement-breakpoint
CREATE INDEX `procedures_scene` ON `procedures` (`scene_id`);--> statement-breakpoint
CREATE TABLE `queued_commands` (
	`procedure_id` text NOT NULL,
	`seat` text NOT NULL,
	`user_id` text NOT NULL,
	`label` text NOT NULL,
	`command` text NOT NULL,
	PRIMARY KEY(`procedure_id`, `seat`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `seat_holders` (
	`procedure_id` text NOT NULL,
	`user_id` text NOT NULL,
	PRIMARY KEY(`procedure_id`, `user_id`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `steps` (
	`procedure_id` text NOT NULL,
	`n` integer NOT NULL,
	`kind` text NOT NULL,
	`by_id` text,
	`at` integer NOT NULL,
	`struck` integer DEFAULT false NOT NULL,
	`text` text DEFAULT '' NOT NULL,
	`command` text,
	`events` text DEFAULT '[]' NOT NULL,
	`rolls` text DEFAULT '[]' NOT NULL,
	`state` text,
	PRIMARY KEY(`procedure_id`, `n`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `waits` (
	`procedure_id` text NOT NULL,
	`decision` text NOT NULL,
	`campaign_id` text NOT NULL,
	`seat` text,
	`user_id` text,
	`prompt` text NOT NULL,
	`since` integer NOT NULL,
	`computer` integer NOT NULL,
	`seconds` integer NOT NULL,
	`due_at` integer,
	`warn_at` integer,
	`paused_with_left` integer,
	PRIMARY KEY(`procedure_id`, `decision`),
	FOREIGN KEY (`procedure_id`) REFERENCES `procedures`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `waits_campaign` ON `waits` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `portraits` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`at` integer NOT NULL,
	`image` blob NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `records` (
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `kind`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sheet_revisions` (
	`sheet_id` text NOT NULL,
	`revision` integer NOT NULL,
	`kind` text NOT NULL,
	`data` text NOT NULL,
	`version` integer NOT NULL,
	`note` text NOT NULL,
	`by_id` text,
	`at` integer NOT NULL,
	PRIMARY KEY(`sheet_id`, `revision`),
	FOREIGN KEY (`sheet_id`) REFERENCES `sheets`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sheets` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`owner_id` text,
	`parent_id` text,
	`status` text NOT NULL,
	`hidden` integer NOT NULL,
	`veteran` integer NOT NULL,
	`data` text NOT NULL,
	`version` integer NOT NULL,
	`revision` integer NOT NULL,
	`comment` text DEFAULT '' NOT NULL,
	`portrait_version` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`deleted_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sheets_kind` ON `sheets` (`campaign_id`,`kind`);--> statement-breakpoint
CREATE INDEX `sheets_parent` ON `sheets` (`parent_id`);--> statement-breakpoint
CREATE INDEX `sheets_status` ON `sheets` (`campaign_id`,`status`);