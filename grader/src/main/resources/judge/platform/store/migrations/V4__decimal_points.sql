-- Points may have decimals. SQLite keeps them in these columns as they are.
${onPostgres}alter table judging alter column score type double precision;
${onPostgres}alter table contest_problem alter column points type double precision;

-- A package's problem has its own total. Until now every problem had 100.
alter table judging add column max_score double precision not null default 100;
