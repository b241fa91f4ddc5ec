-- A course: what was set, who takes it, what came in, and what people have said of it. Marks are worked out from these.

-- setup is Assignment.Setup as JSON. written has the marks that downloads of the gradebook were given, by cell.
-- revision rises with every change, and edits with those that were worked out from the state before.
create table assignment (
  id ${key},
  revision bigint not null,
  edits bigint not null,
  setup text not null,
  written text not null
);

-- A student_key is a student's id as Overrides.key folds it. A student has one account for all assignments.
create table student (
  student_key text primary key,
  account_id bigint not null unique references account
);

create table enrolment (
  id ${key},
  assignment_id bigint not null references assignment,
  student_key text not null references student,
  student_id text not null,
  name text not null,
  section text not null,
  unique (assignment_id, student_key)
);
create index enrolment_by_student on enrolment (student_key);

-- An assistant marks one section, or all if it is empty, and of those one share in so many.
create table assistant (
  account_id bigint primary key references account,
  section text not null,
  share integer not null,
  shares integer not null
);

create table file_content (
  digest text primary key,
  content ${bytes} not null
);

-- account_id is whoever sent it. origin is HandIn.Origin as JSON for work from an LMS. doubts has one on each line.
create table hand_in (
  id ${key},
  assignment_id bigint not null references assignment,
  student_key text not null,
  student_id text not null,
  name text not null,
  account_id bigint not null references account,
  received_at bigint not null,
  digest text not null,
  request_key text,
  origin text,
  doubts text not null,
  unique (assignment_id, account_id, request_key)
);
create index hand_in_by_student on hand_in (assignment_id, student_key);

-- A file with a fault has no content.
create table handed_file (
  hand_in_id bigint not null references hand_in,
  place integer not null,
  path text not null,
  fault text not null,
  size bigint not null,
  digest text references file_content,
  primary key (hand_in_id, place)
);

create table handed_answer (
  submission_id bigint primary key references submission,
  hand_in_id bigint not null references hand_in,
  path text not null,
  source_digest text not null
);
create index answer_by_hand_in on handed_answer (hand_in_id);

-- finding_key names a source with all that its finding depends on. The submission's judging holds the finding.
create table finding (
  submission_id bigint primary key references submission,
  assignment_id bigint not null references assignment,
  finding_key text not null
);
create index finding_by_key on finding (assignment_id, finding_key);

-- content is HandMark as JSON. revision is the assignment's when it was saved.
create table hand_mark (
  assignment_id bigint not null references assignment,
  student_key text not null,
  revision bigint not null,
  content text not null,
  primary key (assignment_id, student_key)
);

-- Never changed or removed. A score is empty for no mark, and student_key for a change to the whole assignment.
create table mark_change (
  id ${key},
  assignment_id bigint not null references assignment,
  student_key text not null,
  account_id bigint not null references account,
  changed_at bigint not null,
  what text not null,
  why text not null,
  score_before text not null,
  score_after text not null
);
create index change_by_student on mark_change (assignment_id, student_key);
