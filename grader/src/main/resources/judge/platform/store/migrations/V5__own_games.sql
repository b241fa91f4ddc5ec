-- A game that was drawn for a student or a group, whose id folds to player_key. It is never changed.
-- lot names the seed and the family's version that it was drawn from, and family_bundle holds that version.
create table own_game (
  assignment_id bigint not null references assignment,
  lot text not null,
  player_key text not null,
  player_id text not null,
  player_name text not null,
  family text not null,
  family_bundle text not null references bundle,
  redraws integer not null,
  fingerprint text not null,
  bundle text not null references bundle,
  primary key (assignment_id, lot, player_key)
);

-- Whose games a student has been shown: their own, or their group's. It is never changed either.
create table seat (
  assignment_id bigint not null references assignment,
  student_key text not null,
  player_id text not null,
  player_name text not null,
  primary key (assignment_id, student_key)
);
