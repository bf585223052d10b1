ALTER TABLE `former_members` ADD `program` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `game` ADD `program_seats` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `program` integer DEFAULT false NOT NULL;