CREATE TABLE `creations` (
	`key` text PRIMARY KEY NOT NULL,
	`request_hash` text NOT NULL,
	`game_id` text NOT NULL,
	`view` text,
	`expires_at` integer NOT NULL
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
	`outcome` text,
	`due_at` integer
);
--> statement-breakpoint
CREATE TABLE `webhooks` (
	`id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`events` text NOT NULL,
	`format` text NOT NULL,
	`secret` text NOT NULL,
	`site` text NOT NULL,
	`created_at` integer NOT NULL,
	`failing_since` integer,
	`disabled` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE `games` ADD `rounds` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tokens` ADD `name` text DEFAULT 'Signed up' NOT NULL;--> statement-breakpoint
ALTER TABLE `tokens` ADD `scopes` text DEFAULT '["read","play","account"]' NOT NULL;