-- One script for SQLite and PostgreSQL; Schema fills in the types that differ. Times are epoch milliseconds.

create table account (
    id ${key},
    login text not null unique,
    name text not null,
    name_key text not null,
  password_hash text not null
);
create index account_by_name on account (name_key);

-- Whoever owns the machine: the host, and the learner whose history the command line shares. Always the first.
insert into account (login, name, name_key, password_hash) values ('host', 'Host', 'host', '');

create table token (
    hash text primary key,
    account_id bigint not null references account,
    purpose text not null,
    expires_at bigint not null
);

create table setting (
    name text primary key,
    content text not null
);

insert into setting values ('revocations', '0');

create table bundle (
    hash text primary key,
    slug text not null,
    content ${bytes} not null
);

create table contest (
    id ${key},
    name text not null,
    scoring text not null,
    duration_millis bigint not null,
    freeze_millis bigint not null,
    penalty_minutes integer not null,
    admission text not null,
    join_code text not null,
    starts_at bigint,
    reveal text not null,
    revision bigint not null
);

-- own_folder is empty for a shipped problem. proposed_bundle is the version of an open rejudge.
create table contest_problem (
    contest_id bigint not null references contest,
    label text not null,
    slug text not null,
    title text not null,
    points integer not null,
    bundle text not null references bundle,
    own_folder text not null,
  proposed_bundle text references bundle,
  primary key (contest_id, label)
);

create table team (
    contest_id bigint not null references contest,
    account_id bigint not null references account,
    hidden boolean not null,
    primary key (contest_id, account_id)
);

create table revealed (
    id ${key},
    contest_id bigint not null references contest,
    account_id bigint not null references account,
    label text not null
);

-- An announcement has no account. A clarification's answer is empty until the host gives one.
create table message (
    id ${key},
    contest_id bigint not null references contest,
    account_id bigint references account,
    question text not null,
    answer text not null,
    shared boolean not null,
    changed_at bigint not null
);

create table submission (
    id ${key},
    kind text not null,
    account_id bigint not null references account,
    contest_id bigint references contest,
    problem text not null,
    language text not null,
    received_at bigint not null,
    request_key text,
    awaits_journal boolean not null,
    file_name text not null,
    input text,
    source ${bytes} not null,
    unique (account_id, request_key)
);

create index submission_by_contest on submission (contest_id, account_id);
create index submission_by_kind on submission (kind, received_at);
create index submission_awaiting_journal on submission (id) where awaits_journal;

-- One judging of a submission is CURRENT. A rejudge adds a PROPOSED one, which the host applies or discards.
create table judging (
    id ${key},
    submission_id bigint not null references submission on delete cascade,
    standing text not null,
    bundle text not null references bundle,
    task text not null,
    lane bigint,
    priority integer not null,
    queued_at bigint not null,
    attempts integer not null default 0,
    worker text not null default '',
    started_at bigint,
    finished_at bigint,
    verdict text not null default '',
    score integer not null default 0,
    group_scores text not null default '{}',
    result text not null default '{}'
);

create index judging_by_submission on judging (submission_id);
create unique index one_current_judging on judging (submission_id) where standing = 'CURRENT';
create index judging_unfinished on judging (lane, id) where finished_at is null;
create index judging_by_finish on judging (finished_at) where finished_at is not null;

create table worker (
    name text primary key,
    languages text not null,
    slots integer not null,
    seen_at bigint not null
);

-- db-scheduler's own table.
create table scheduled_tasks (
    task_name text not null,
    task_instance text not null,
    task_data ${bytes},
    execution_time ${instant} not null,
    picked boolean not null,
    picked_by text,
    last_success ${instant},
    last_failure ${instant},
    consecutive_failures integer,
    last_heartbeat ${instant},
    version bigint not null,
    priority smallint,
    primary key (task_name, task_instance)
);

create index task_by_heartbeat on scheduled_tasks (last_heartbeat);
create index task_by_priority on scheduled_tasks (priority desc, execution_time);
