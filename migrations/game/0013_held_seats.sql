ALTER TABLE `former_members` ADD `loan` text;--> statement-breakpoint
ALTER TABLE `game` ADD `name` text;--> statement-breakpoint
ALTER TABLE `game` ADD `offers` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `game` ADD `loans` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `messages` ADD `from_loan` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `messages` ADD `to_loan` integer DEFAULT 0 NOT NULL;