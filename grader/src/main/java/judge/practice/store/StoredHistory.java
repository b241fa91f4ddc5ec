package judge.practice.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import judge.engine.files.Json;
import judge.engine.language.Entry;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.practice.history.History;

/** One account's judged practice on a server. */
public record StoredHistory(Store store, Account account) implements History {
    private static final String JUDGED = """
            select s.id, received_at, problem, language, file_name, verdict, score, max_score
            from submission s join judging j on j.submission_id = s.id and standing = 'CURRENT'
            where verdict <> ''
            """;

    public record Row(
            long id,
            long receivedAt,
            String problem,
            LanguageId language,
            String fileName,
            Verdict verdict,
            Points score,
            Points maxScore) {
        Entry numbered(int number) {
            return new Entry(
                    number,
                    number,
                    Instant.ofEpochMilli(receivedAt),
                    problem,
                    language,
                    fileName,
                    verdict,
                    score,
                    maxScore);
        }
    }

    private List<Row> rows() {
        return store.database()
                .list(Row.class, JUDGED + "and account_id = ? and kind = 'PRACTICE' order by s.id", account.id());
    }

    @Override
    public List<Entry> entries() {
        List<Row> rows = rows();
        return IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i).numbered(i + 1))
                .toList();
    }

    @Override
    public Whole whole(Entry entry) {
        return whole(store, rows().get(entry.number() - 1), entry.number());
    }

    private static Whole whole(Store store, Row row, int number) {
        byte[] source = store.submissions().source(row.id()).getBytes(UTF_8);
        Json result = Json.parse(store.submissions().result(row.id()), "");
        return new Whole(row.numbered(number), source, result.get("message").text());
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
        for (Row row : store.database()
                .list(
                        Row.class,
                        JUDGED + "and s.id in (select id from submission where awaits_journal) order by s.id")) {
            copy.accept(whole(store, row, 0));
            store.database().execute("update submission set awaits_journal = false where id = ?", row.id());
        }
    }
}
