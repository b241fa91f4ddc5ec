package judge.practice.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    @Test
    void aReaderThatStaysOpenHasEveryWholeRecordAndNoneThatWasCutShort() throws IOException {
        var random = new Random(1);
        var writer = new Journal(folder);
        var reader = new Journal(folder);
        Path file = folder.resolve("journal.jsonl");
        List<History.Whole> written = new ArrayList<>();
        Set<String> solved = new HashSet<>();
        for (int i = 0; i < 120; i++) {
            switch (random.nextInt(i == 60 ? 1 : 5)) {
                case 0 -> writer.addHint("nim-game");
                case 1 -> {
                    writer.addContestSolve("problem-" + i);
                    solved.add("problem-" + i);
                }
                case 2 ->
                    Files.writeString(
                            file,
                            "\n{\"kind\": \"submission\", \"队",
                            StandardOpenOption.CREATE,
                            StandardOpenOption.APPEND);
                default -> {
                    int number = written.size() + 1;
                    written.add(new History.Whole(
                            new History.Entry(
                                    number,
                                    number,
                                    Instant.ofEpochMilli(i),
                                    "nim-game",
                                    LanguageId.JAVA,
                                    "队.java",
                                    Verdict.WA,
                                    Points.NONE,
                                    Points.of(100)),
                            new byte[random.nextInt(90_000)],
                            "message " + i));
                    writer.add(written.get(number - 1));
                }
            }
            if (i == 60) {
                Files.delete(file);
                written.clear();
                solved.clear();
            }
            if (i % 6 == 0) {
                assertThat(reader.entries())
                        .isEqualTo(written.stream().map(History.Whole::entry).toList());
                assertThat(reader.contestSolves()).isEqualTo(solved);
            }
        }
        assertThat(written)
                .hasSizeGreaterThan(10)
                .allSatisfy(whole -> assertThat(reader.open(whole.entry().number()))
                        .extracting(History.Whole::entry, History.Whole::message, read -> read.source().length)
                        .containsExactly(whole.entry(), whole.message(), whole.source().length));
        assertThatThrownBy(() -> reader.open(0)).hasMessageContaining("no submission 0");
    }
}
