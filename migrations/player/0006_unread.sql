CREATE TABLE `mailed_messages` (
	`game_id` text PRIMARY KEY NOT NULL,
	`up_to` integer NOT NULL,
	`after_turn` integer
);
