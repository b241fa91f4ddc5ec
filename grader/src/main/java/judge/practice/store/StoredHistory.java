package judge.practice.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import judge.engine.files.Json;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import judge.platform.store.Database;
import judge.platform.store.Store;
import judge.practice.history.History;
import org.jspecify.annotations.Nullable;

/** One account's judged practice on a server, as it is when it is first asked for. */
public final class StoredHistory implements History {
    private static final String COLUMNS = "s.id, received_at, problem, language, file_name, verdict, score, max_score";
    private static final String JUDGED =
            " from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT' where verdict <> '' ";
    private static final String OWN = "and account_id = ? and kind = 'PRACTICE'";

    private final Store store;
    private final Account account;
    private @Nullable List<Row> rows;

    private record Row(long id, Entry entry) {}

    public StoredHistory(Store store, Account account) {
        this.store = store;
        this.account = account;
    }

    /** By the columns' places, since a history may have tens of thousands of rows. */
    private static List<Row> select(Store store, String clause, Object... arguments) {
        AtomicInteger count = new AtomicInteger();
        return store.database()
                .read(handle -> handle.select("select " + COLUMNS + JUDGED + clause + " order by s.id", arguments)
                        .map((row, context) -> {
                            int number = count.incrementAndGet();
                            Entry entry = new Entry(
                                    number,
                                    number,
                                    Instant.ofEpochMilli(row.getLong(2)),
                                    row.getString(3),
                                    Database.language(row.getString(4)),
                                    row.getString(5),
                                    Verdict.valueOf(row.getString(6)),
                                    Points.of(row.getDouble(7)),
                                    Points.of(row.getDouble(8)));
                            return new Row(row.getLong(1), entry);
                        })
                        .list());
    }

    /** A practice verdict never changes, so neither does a history until this does. */
    public static int length(Store store, Account account) {
        return store.database().one(Integer.class, "select count(*)" + JUDGED + OWN, account.id());
    }

    private synchronized List<Row> rows() {
        if (rows == null) {
            rows = select(store, OWN, account.id());
        }
        return rows;
    }

    @Override
    public List<Entry> entries() {
        return rows().stream().map(Row::entry).toList();
    }

    @Override
    public Whole whole(Entry entry) {
        return whole(store, rows().get(entry.number() - 1));
    }

    private static Whole whole(Store store, Row row) {
        byte[] source = store.submissions().source(row.id()).getBytes(UTF_8);
        Json result = Json.parse(store.submissions().result(row.id()), "");
        return new Whole(row.entry(), source, result.get("message").text());
    }

    /** The database has them with the contests. */
    @Override
    public Set<String> contestSolves() {
        return Set.of();
    }

    /** The submission that an entry stands for. Empty for one from the command line. */
    public Optional<Long> submissionOf(Entry entry) {
        if (!account.isHost()) {
            return Optional.of(rows().get(entry.number() - 1).id());
        }
        String sql =
                "select id from submission where kind = 'PRACTICE' and received_at = ? and account_id = ? and problem = ?";
        return store.database().first(Long.class, sql, entry.time().toEpochMilli(), account.id(), entry.problem());
    }

    /** Hands over each of the owner's that the journal does not have yet. One is offered again if {@code copy} fails. */
    public static void copyOwnersNew(Store store, Consumer<Whole> copy) {
        // As a plain condition, SQLite reads every job for it.
        for (Row row : select(store, "and s.id in (select id from submission where awaits_journal)")) {
            copy.accept(whole(store, row));
            store.database().execute("update submission set awaits_journal = false where id = ?", row.id());
        }
    }
}
