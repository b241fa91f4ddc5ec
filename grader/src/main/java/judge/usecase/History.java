package judge.usecase;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import judge.model.LanguageId;
import judge.model.Points;
import judge.model.Refusal;
import judge.model.Verdict;
import judge.practice.Headway;
import judge.practice.Journal;
import judge.problem.TextFiles;
import org.jspecify.annotations.Nullable;

/** The past practice of the machine's owner, the oldest first, as the command line reads it. */
public final class History {
    private final Journal journal;

    /** A past submission. {@code id} and {@code number} are both its place, from 1. The language is null if this judge lacks it. */
    public record Entry(
            int id,
            int number,
            String time,
            String problem,
            @Nullable LanguageId language,
            String file,
            Verdict verdict,
            Points score,
            Points maxScore) {
        public static Entry of(Journal.Attempt attempt) {
            return new Entry(
                    attempt.number(),
                    attempt.number(),
                    attempt.time().toString(),
                    attempt.problem(),
                    LanguageId.named(attempt.language()).orElse(null),
                    attempt.fileName(),
                    attempt.outcome(),
                    attempt.score(),
                    attempt.maxScore());
        }
    }

    private History(Journal journal) {
        this.journal = journal;
    }

    public static History in(Journal journal) {
        return new History(journal);
    }

    interface Reading<T> {
        T read() throws IOException;
    }

    static <T> T read(Journal journal, Reading<T> reading) {
        try {
            return reading.read();
        } catch (IOException e) {
            throw new Refusal(unusable(journal, e), e);
        }
    }

    public static String unusable(Journal journal, IOException failure) {
        return "The history in " + journal.file() + " cannot be used (" + TextFiles.reason(failure)
                + "). Set JUDGE_HOME to a folder that you can write to.";
    }

    /** Of one problem, or of all. */
    public List<Entry> entries(@Nullable String slug) {
        return read(journal, journal::attempts).stream()
                .filter(attempt -> slug == null || attempt.problem().equals(slug))
                .map(Entry::of)
                .toList();
    }

    public Journal.Attempt attempt(long number) {
        List<Journal.Attempt> all = read(journal, journal::attempts);
        if (number < 1 || number > all.size()) {
            throw new Declined(
                    Declined.Reason.UNKNOWN,
                    "There is no submission " + number + ". The history has " + all.size() + ".");
        }
        return all.get((int) number - 1);
    }

    /** The problems can be listed without a history, so one that cannot be read costs only a warning. */
    public Headway headway(Consumer<String> warnings) {
        try {
            Headway headway = new Headway(read(journal, journal::attempts));
            read(journal, journal::contestSolves).forEach(slug -> headway.note(slug, Verdict.AC));
            return headway;
        } catch (Refusal e) {
            warnings.accept(String.valueOf(e.getMessage()));
            return new Headway(List.of());
        }
    }
}
