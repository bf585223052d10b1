CREATE TABLE `failure` (
	`id` integer PRIMARY KEY NOT NULL,
	`since` integer NOT NULL,
	`cause` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `holder` (
	`id` text PRIMARY KEY NOT NULL,
	`owner_id` text,
	`claimant_id` text,
	`takes_invitations` integer DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE TABLE `links` (
	`hash` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`site` text NOT NULL,
	`claimant_id` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notices` (
	`key` text PRIMARY KEY NOT NULL,
	`about` text NOT NULL,
	`raised_at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `unsubscribe_keys` (
	`id` integer PRIMARY KEY NOT NULL,
	`hash` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `uses` (
	`key` text PRIMARY KEY NOT NULL,
	`quota` text NOT NULL,
	`ends_at` integer NOT NULL
);
