-- sitter_id is whoever sits the contest alone, and origin_id the finished one that it repeats. Each is 0 for none.
alter table contest add column sitter_id bigint not null default 0;
alter table contest add column origin_id bigint not null default 0;
update contest set sitter_id = 1 where admission = 'SOLO';

-- An early end shortens duration_millis. This is the most that it has been before a change, or 0.
alter table contest add column longest_millis bigint not null default 0;

-- The teams of an earlier contest, which this one's board also holds. content is Rivals as JSON.
create table rivals (
    contest_id bigint primary key references contest,
    content text not null
);

-- Each writer, which is one opening of an editor, has a row of its own, so none overwrites another's work.
create table draft (
    account_id bigint not null references account,
    problem text not null,
    scope text not null,
    language text not null,
    writer text not null,
    edits bigint not null,
    edited_at bigint not null,
    source ${bytes} not null,
    primary key (account_id, problem, scope, language, writer)
);

create index submission_by_account on submission (account_id, kind, id);
create index judge_errors on judging (submission_id) where verdict = 'JE';
create index team_by_account on team (account_id);
create index message_by_contest on message (contest_id);

-- Earlier versions kept drafts in the browser, under an account's number. Only these accounts can have left any.
insert into setting select 'last account with browser drafts', cast(max(id) * ${upgraded} as text) from account;
insert into setting values ('home', '${home}');
