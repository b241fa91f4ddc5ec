package judge.marking.similarity;

import static judge.Classes.zip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.marking.GradeClass;
import judge.marking.GradedClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
    private static final Problem WINNER = Fixtures.CATALOG.find("predict-the-winner");

    @TempDir
    Path folder;

    private static Source shipped(String name) {
        return SourceFiles.read(WINNER.folder().resolve("solutions/accepted").resolve(name));
    }

    private static Map<String, Source> crowd(int size) {
        Map<String, Source> sources = new TreeMap<>();
        Source textbook = shipped("Table.java");
        IntStream.range(0, size).forEach(i -> sources.put("s" + i, textbook));
        return sources;
    }

    @Test
    void aCrowdIsOneRowBehindTheRareMatchesEvenThoseInsideIt() {
        Map<String, Source> sources = crowd(60);
        Source textbook = shipped("Table.java");
        Source padded = textbook.withText(
                textbook.text()
                        + "class Extra { long f(long a) { do { a ^= a << 3 | a >>> 7; a %= 9 * (a & 5) - ~a; } while (a / 2 != a % 7); return -a * a * a; } }");
        sources.putAll(
                Map.of("x1", shipped("BestTotal.java"), "x2", shipped("BestTotal.java"), "y1", padded, "y2", padded));
        assertThat(new Corpus(sources, Map.of(), List.of(WINNER)).rows(Similarity.NOTABLE))
                .filteredOn(row -> !row.shipped())
                .extracting(Corpus.Row::names)
                .containsExactly("x1 and x2", "y1 and y2", "s0, s1, s10, s11, s12, s13 and 56 others");
    }

    @Test
    void aBoundedRankingIsTheStartOfTheWholeOne() {
        Map<String, Source> sources = crowd(20);
        Solutions.of(WINNER).forEach(filed -> sources.put(filed.name(), SourceFiles.read(filed.file())));
        Corpus corpus = new Corpus(sources, Map.of(), List.of(WINNER));
        Similarity.Ranking whole = corpus.pairs(0, Integer.MAX_VALUE);
        assertThat(whole.matches()).hasSize(sources.size() * (sources.size() - 1) / 2);
        for (int most : List.of(1, 7, 195, 300)) {
            assertThat(corpus.pairs(0, most))
                    .isEqualTo(new Similarity.Ranking(whole.matches().subList(0, most), whole.count()));
        }
    }

    @Test
    void earlierYearsAreComparedWithTheClassAndNotWithEachOther() throws IOException {
        String own = shipped("BestTotal.java").text();
        String table = shipped("Table.java").text();
        Files.write(folder.resolve("2030.zip"), zip("old/A.java", own, "twin1/A.java", table, "twin2/A.java", table));
        GradeClass.Graded graded = new GradedClass(folder)
                .assignment("{problems: {'486': 1}}")
                .against("2030.zip")
                .grade(zip("new.java", own.replace("memo", "kept")));
        assertThat(graded.report().resemblances())
                .filteredOn(found -> !found.row().shipped())
                .extracting(found -> found.row().names())
                .containsExactly("new and 2030.zip/old/A.java");
    }

    @Test
    void identicalFilesAreWhollyAlikeHoweverManyThereAre(@TempDir Path folder) throws IOException {
        for (String name : List.of("a", "b", "c", "d")) {
            Files.copy(Solutions.reference(Fixtures.CATALOG.find("can-i-win")).file(), folder.resolve(name + ".java"));
        }
        List<Fingerprint> prints = TextFiles.list(folder).stream()
                .map(file -> new Fingerprint(TextFiles.name(file), SourceFiles.read(file), Set.of()))
                .toList();
        assertThat(new Similarity(prints, List.of())
                        .pairs(Similarity.NOTABLE, Integer.MAX_VALUE)
                        .matches())
                .hasSize(6)
                .allMatch(match -> match.similarity() == 1);
    }
}
