CREATE TABLE `adjustments` (
	`key` text PRIMARY KEY NOT NULL,
	`season_id` text NOT NULL,
	`member` integer NOT NULL,
	`points` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `calendar_keys` (
	`hash` text PRIMARY KEY NOT NULL,
	`season_id` text NOT NULL,
	`member` integer NOT NULL,
	`salt` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `club` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`visibility` text NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`closed` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` integer PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`webhook_id` text NOT NULL,
	`type` text NOT NULL,
	`created_at` integer NOT NULL,
	`payload` text,
	`state` text DEFAULT 'pending' NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`outcome` text
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`season_id` text NOT NULL,
	`member` integer NOT NULL,
	`sitting_out` text DEFAULT '[]' NOT NULL,
	PRIMARY KEY(`season_id`, `member`)
);
--> statement-breakpoint
CREATE TABLE `invitations` (
	`hash` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `log` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`by` integer,
	`about` integer,
	`season_id` text,
	`game_id` text,
	`event` text NOT NULL,
	`reason` text
);
--> statement-breakpoint
CREATE TABLE `members` (
	`number` integer PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`name` text,
	`role` text,
	`joined_at` integer NOT NULL,
	`removed_at` integer,
	`merged_into` integer
);
--> statement-breakpoint
CREATE INDEX `members_player` ON `members` (`player_id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`to` text NOT NULL,
	`body` text NOT NULL,
	`raised_at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`kind`, `key`)
);
--> statement-breakpoint
CREATE TABLE `race_days` (
	`season_id` text NOT NULL,
	`day` integer NOT NULL,
	`options` text NOT NULL,
	`courses` text NOT NULL,
	`starts_at` integer,
	`started_at` integer,
	`ended_at` integer,
	`moves` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`season_id`, `day`)
);
--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` text PRIMARY KEY NOT NULL,
	`request_hash` text NOT NULL,
	`name` text NOT NULL,
	`ruleset` text NOT NULL,
	`status` text DEFAULT 'lobby' NOT NULL,
	`table_size` integer NOT NULL,
	`clock` text,
	`time_zone` text NOT NULL,
	`points` text NOT NULL,
	`best_days` integer,
	`final` integer DEFAULT false NOT NULL,
	`overdue_after_days` integer,
	`created_at` integer NOT NULL,
	`finished_at` integer,
	`winners` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE TABLE `shelf` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`ruleset` text NOT NULL,
	`stage` text NOT NULL,
	`course` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tables` (
	`game_id` text PRIMARY KEY NOT NULL,
	`season_id` text NOT NULL,
	`day` integer NOT NULL,
	`number` integer NOT NULL,
	`members` text NOT NULL,
	`racing_since` integer NOT NULL,
	`tried` integer DEFAULT false NOT NULL,
	`report` text,
	`over` integer DEFAULT false NOT NULL,
	`paused` integer DEFAULT false NOT NULL,
	`by_bots` integer DEFAULT false NOT NULL,
	`void` integer DEFAULT false NOT NULL,
	`changes` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `tables_day` ON `tables` (`season_id`,`day`,`number`);--> statement-breakpoint
CREATE INDEX `tables_over` ON `tables` (`over`,`season_id`,`day`);--> statement-breakpoint
CREATE TABLE `webhooks` (
	`id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`events` text NOT NULL,
	`format` text NOT NULL,
	`secret` text NOT NULL,
	`site` text NOT NULL,
	`created_at` integer NOT NULL,
	`failing_since` integer,
	`disabled` integer DEFAULT false NOT NULL,
	`held_until` integer DEFAULT 0 NOT NULL
);
