package judge.library.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import judge.library.ProblemFilter;
import judge.library.ProblemList;
import judge.practice.history.History;
import judge.practice.history.Journal;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
    private static final Instant START = Instant.parse("2030-01-01T12:00:00Z");

    @TempDir
    Path home;

    private static Instant day(double days) {
        return START.plusSeconds((long) (days * 86_400));
    }

    private static Summary problem(int number, int rating, String... tags) {
        var listing = new Problem.Listing(
                "",
                "medium",
                number,
                List.of(new Problem.Origin("LeetCode", "" + number)),
                List.of(),
                List.of(tags),
                Problem.Listing.LEETCODE,
                Problem.Audience.PUBLIC,
                List.of(),
                true,
                rating,
                number == 9 ? List.of("weak") : List.of());
        return new Summary("p" + number, Path.of(""), listing, "", false);
    }

    private void submitted(String slug, Verdict verdict, double days) {
        new Journal(home)
                .add(new History.Whole(
                        new History.Entry(
                                0, 0, day(days), slug, LanguageId.JAVA, "A.java", verdict, Points.NONE, Points.NONE),
                        new byte[0],
                        ""));
    }

    private ProblemList list(String status, String studyList, double days) {
        List<Summary> all = List.of(
                problem(1, 1200, "array"),
                problem(5, 1500, "array", "trie"),
                problem(7, 2400, "trie"),
                problem(8, 1600, "trie"),
                problem(9, 1550, "trie"),
                problem(217, 1550, "array"),
                problem(300, 0, "array"),
                problem(301, 0, "array"));
        return ProblemList.of(
                all,
                new ProblemFilter("", List.of(), List.of(), "", status, studyList),
                new Journal(home).progress(Assertions::fail),
                day(days));
    }

    private List<String> due(double days) {
        return list("due", "", days).matching().stream().map(Summary::slug).toList();
    }

    @Test
    void whatWasFailedOrHintedComesDueAtGrowingIntervals() {
        submitted("p5", Verdict.WA, 0);
        submitted("p5", Verdict.AC, 0.1);
        submitted("p7", Verdict.CE, 0.1);
        submitted("p8", Verdict.AC, 0.1);
        new Journal(home).addHelp(new History.Help("p1", day(0.5)));
        assertThat(due(0.9)).isEmpty();
        assertThat(due(2)).containsExactly("p5", "p1");

        submitted("p5", Verdict.AC, 2);
        assertThat(due(5.9)).containsExactly("p1");
        assertThat(due(6)).contains("p5");
        submitted("p5", Verdict.AC, 6);
        assertThat(due(19.9)).containsExactly("p1");
        submitted("p5", Verdict.AC, 20);
        assertThat(due(999)).containsExactly("p1");
    }

    @Test
    void theNextProblemHasTheLastOnesRarestTopicAndLevel() {
        assertThat(list("", "", 0).next(Set.of())).map(Summary::slug).contains("p1");
        submitted("p5", Verdict.AC, 0);
        assertThat(list("", "", 0).next(Set.of())).map(Summary::slug).contains("p8");
    }

    @Test
    void aStudyListHasItsOwnOrderAndTopics() {
        submitted("p217", Verdict.AC, 0);
        ProblemList list = list("", "neetcode-150", 0);

        assertThat(list.matching()).extracting(Summary::slug).containsExactly("p217", "p1", "p5", "p300", "p7");
        assertThat(list.next(Set.of())).map(Summary::slug).contains("p1");
        assertThat(list.topics()).startsWith(new TopicProgress("arrays and hashing", 1, 2));
        assertThat(list.lacking()).isEqualTo(145);
        assertThat(StudyList.named("blind-75").orElseThrow().numbers())
                .hasSize(75)
                .doesNotHaveDuplicates();
    }
}
