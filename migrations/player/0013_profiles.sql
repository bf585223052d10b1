CREATE TABLE `parts` (
	`game_id` text PRIMARY KEY NOT NULL,
	`part` text NOT NULL,
	`rank` text
);
--> statement-breakpoint
CREATE INDEX `parts_rank` ON `parts` (`rank`);--> statement-breakpoint
CREATE TABLE `totals` (
	`rival` text NOT NULL,
	`is_public` integer NOT NULL,
	`ruleset` text NOT NULL,
	`begun` integer DEFAULT 0 NOT NULL,
	`rated` integer DEFAULT 0 NOT NULL,
	`races` integer DEFAULT 0 NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`left` integer DEFAULT 0 NOT NULL,
	`turns` integer DEFAULT 0 NOT NULL,
	`in_time` integer DEFAULT 0 NOT NULL,
	`ahead` integer DEFAULT 0 NOT NULL,
	`behind` integer DEFAULT 0 NOT NULL,
	`level` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`rival`, `is_public`, `ruleset`)
);
--> statement-breakpoint
ALTER TABLE `clubs` ADD `honours` text DEFAULT '[]' NOT NULL;
--> statement-breakpoint
INSERT INTO `outbox` (`kind`, `key`, `to`, `body`, `raised_at`, `due_at`)
SELECT 'recount', `id`, `id`, '{}', 0, 0 FROM `games` ORDER BY `rank`;
