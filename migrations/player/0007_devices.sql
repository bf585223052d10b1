CREATE TABLE `pairing` (
	`hash` text PRIMARY KEY NOT NULL,
	`expires_at` integer NOT NULL,
	`tries_left` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `tokens` ADD `kind` text DEFAULT 'session' NOT NULL;--> statement-breakpoint
ALTER TABLE `tokens` ADD `device` text;--> statement-breakpoint
ALTER TABLE `tokens` ADD `last_used_at` integer;--> statement-breakpoint
UPDATE `tokens` SET `kind` = 'program' WHERE `name` NOT IN ('Signed up', 'Signed in by mail') OR `scopes` <> '["read","play","account"]';
