package judge.practice.history;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import judge.engine.model.Declined;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/** One person's past practice. The machine's owner has it in the {@link Journal}, and everyone else in the database. */
public interface History {
    /** A past submission. {@code id} and {@code number} are both its place, from 1. The language is null if this judge lacks it. */
    record Entry(
            int id,
            int number,
            Instant time,
            String problem,
            @Nullable LanguageId language,
            String file,
            Verdict verdict,
            Points score,
            Points maxScore) {}

    /** An entry with the bytes that were handed in, and the reason that was given for its verdict. */
    @SuppressWarnings("ArrayRecordComponent") // It is shown, and never compared.
    record Whole(Entry entry, byte[] source, String message) {}

    /** The oldest first. */
    List<Entry> entries();

    Whole whole(Entry entry);

    /** The problems that it knows to have been solved in contests. */
    Set<String> contestSolves();

    /** A hint or an editorial that was read. */
    record Help(String problem, Instant time) {}

    /** The oldest first. Only the journal keeps them. */
    default List<Help> helps() {
        return List.of();
    }

    /** The slug is empty for all problems. */
    default List<Entry> entriesOf(String slug) {
        return entries().stream()
                .filter(entry -> slug.isEmpty() || entry.problem().equals(slug))
                .toList();
    }

    /** The newest first, from those numbered below {@code before}. */
    default List<Entry> latest(String slug, long before, int most) {
        return entriesOf(slug).stream()
                .filter(entry -> entry.number() < before)
                .sorted(Comparator.comparingInt(entry -> -entry.number()))
                .limit(most)
                .toList();
    }

    default Whole open(long number) {
        List<Entry> all = entries();
        if (number < 1 || number > all.size()) {
            throw Declined.unknown(
                    "There is no submission " + number + " in your history, which has " + all.size() + ".");
        }
        return whole(all.get((int) number - 1));
    }

    /** The problems can be listed without a history, so one that cannot be read costs only a warning. */
    default Progress progress(Consumer<String> warnings) {
        Progress progress = new Progress();
        try {
            Deque<Help> helps = new ArrayDeque<>(helps());
            for (Entry entry : entries()) {
                while (!helps.isEmpty() && !helps.element().time().isAfter(entry.time())) {
                    progress.reviews()
                            .struggled(helps.element().problem(), helps.remove().time());
                }
                progress.note(entry);
            }
            helps.forEach(help -> progress.reviews().struggled(help.problem(), help.time()));
            contestSolves().forEach(slug -> progress.note(slug, Verdict.AC));
        } catch (Refusal e) {
            warnings.accept(e.getMessage());
        }
        return progress;
    }
}
