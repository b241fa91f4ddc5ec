package judge.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Random;
import judge.model.Points;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalIndexTest {
    @TempDir
    Path folder;

    @Test
    void itAgreesWithTheJournalAfterEveryAppendWholeOrCutShort() throws IOException {
        var random = new Random(1);
        var journal = new Journal(folder);
        var index = new JournalIndex(journal);
        for (int i = 0; i < 120; i++) {
            switch (random.nextInt(i == 60 ? 1 : 5)) {
                case 0 -> journal.addHint("nim-game");
                case 1 -> journal.addContestSolve("problem-" + i);
                case 2 ->
                    Files.writeString(
                            journal.file(),
                            "\n{\"kind\": \"submission\", \"队",
                            StandardOpenOption.CREATE,
                            StandardOpenOption.APPEND);
                default ->
                    journal.addSubmission(
                            new Journal.Attempt(
                                    0,
                                    Instant.ofEpochMilli(i),
                                    "nim-game",
                                    "java",
                                    "队.java",
                                    "WA",
                                    Points.NONE,
                                    Points.of(100),
                                    "QUJD".repeat(random.nextInt(30_000))),
                            "message " + i);
            }
            if (i == 60) {
                Files.delete(journal.file());
            }
            if (i % 6 == 0) {
                assertThat(index.attempts())
                        .isEqualTo(journal.attempts().stream()
                                .map(Journal.Attempt::withoutSource)
                                .toList());
                assertThat(index.contestSolves()).isEqualTo(journal.contestSolves());
            }
        }
        assertThat(journal.attempts())
                .hasSizeGreaterThan(10)
                .allSatisfy(attempt -> assertThat(index.whole(attempt.number()))
                        .contains(new JournalIndex.Whole(
                                attempt, "message " + attempt.time().toEpochMilli())));
        assertThat(index.whole(0)).isEmpty();
    }
}
