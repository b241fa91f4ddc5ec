package judge.practice.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import judge.engine.model.LanguageId;
import judge.platform.store.Account;
import judge.platform.store.Database;
import judge.platform.store.Store;

/** Code that is still being written, with its last few versions. */
public final class Drafts {
    public static final int KEPT_VERSIONS = 20;

    private final Database database;

    /**
     * What one writer last had in its editor.
     *
     * @param scope what the code is for: practice, a contest or an assignment
     * @param edits rises with each of the writer's saves, so that one which arrives late changes nothing
     */
    public record Draft(String scope, LanguageId language, String writer, long edits, long editedAt, String source) {}

    /**
     * What a browser needs to tell this home's drafts from those of another at the same address.
     *
     * @param lastOldAccount the last that was made while browsers alone kept drafts; 0 in a newer home
     */
    public record Home(String name, long lastOldAccount) {}

    public Drafts(Store store) {
        this.database = store.database();
    }

    public Home home() {
        return database.one(Home.class, """
        select (select content from setting where name = 'home') as name,
            (select cast(content as bigint) from setting where name = 'last account with browser drafts') as last_old_account""");
    }

    public void save(Account account, String problem, Draft draft) {
        String language = draft.language().code();
        database.write(handle -> handle.execute(
                        """
        insert into draft values (?, ?, ?, ?, ?, ?, ?, ?)
        on conflict (account_id, problem, scope, language, writer) do update
        set edits = excluded.edits, edited_at = excluded.edited_at, source = excluded.source
        where draft.edits < excluded.edits""",
                        account.id(),
                        problem,
                        draft.scope(),
                        language,
                        draft.writer(),
                        draft.edits(),
                        draft.editedAt(),
                        draft.source().getBytes(UTF_8))
                + handle.execute(
                        """
        delete from draft where (account_id, problem, scope, language, writer) in (
            select account_id, problem, scope, language, writer from draft
            where account_id = ? and problem = ? and scope = ? and language = ? and writer <> ?
            order by edited_at desc limit 1000 offset ?)""", account.id(), problem, draft.scope(), language, draft.writer(), KEPT_VERSIONS - 1));
    }

    /** In every scope, the newest first. */
    public List<Draft> of(Account account, String problem) {
        return database.read(handle -> handle.select(
                        "select * from draft where account_id = ? and problem = ? order by edited_at desc, writer desc",
                        account.id(),
                        problem)
                .map((row, context) -> new Draft(
                        row.getString("scope"),
                        Database.language(row.getString("language")),
                        row.getString("writer"),
                        row.getLong("edits"),
                        row.getLong("edited_at"),
                        new String(row.getBytes("source"), UTF_8)))
                .list());
    }
}
