package judge.engine.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.Case;
import judge.engine.model.Group;
import judge.engine.model.LanguageId;
import judge.engine.model.Value;
import judge.engine.model.bounds.Bounds;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the 14 problems promise beyond what {@code judge problem verify} checks for any problem. */
class ShippedProblemsTest {
    static Set<String> slugs() {
        return Fixtures.CATALOG.slugs();
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void theCasesAreSmallBalancedAndReachTheBounds(String slug) {
        Problem problem = Fixtures.CATALOG.find(slug);
        List<Case> cases = CaseFiles.load(problem);
        assertThat(cases).hasSizeBetween(100, 250);
        assertThat(problem.groups()).extracting(Group::name).containsExactly("sample", "small", "edges", "large");
        assertThat(TextFiles.list(problem.folder().resolve("cases")).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThan(2_000_000);
        for (Group group : problem.groups().subList(1, slug.equals("stone-game") ? 1 : 4)) {
            var counts = cases.stream()
                    .filter(one -> one.group().equals(group.name()))
                    .collect(Collectors.groupingBy(Case::expected, Collectors.counting()))
                    .values();
            assertThat((double) Collections.max(counts)
                            / counts.stream().mapToLong(count -> count).sum())
                    .as("the commonest answer's share of " + group.name())
                    .isLessThanOrEqualTo(0.8);
        }
        for (int i = 0; i < problem.bounds().size(); i++) {
            int parameter = i;
            Bounds bounds = problem.bounds().get(i);
            List<Value> arguments =
                    cases.stream().map(one -> one.arguments().get(parameter)).toList();
            boolean lists = bounds.length().isStated();
            assertThat(arguments.stream()
                            .flatMap(argument -> lists ? argument.items().stream() : Stream.of(argument))
                            .map(Value::asLong)
                            .distinct())
                    .contains(bounds.value().min(), bounds.value().max());
            if (lists) {
                assertThat(arguments.stream()
                                .map(argument -> (long) argument.items().size()))
                        .contains(bounds.length().min(), bounds.length().max());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("slugs")
    void plainSearchEarnsTheSmallGroup(String slug) {
        Problem problem = Fixtures.CATALOG.find(slug);
        List<Solutions.Filed> solutions = Solutions.of(problem);
        assertThat(solutions.stream().filter(filed -> filed.shelf().isRight()).map(Solutions.Filed::language))
                .contains(LanguageId.JAVA, LanguageId.PYTHON, LanguageId.CPP);
        Path search = solutions.stream()
                .map(Solutions.Filed::file)
                .filter(file -> file.endsWith("PlainSearch.java"))
                .findFirst()
                .orElseThrow();
        assertThat(Fixtures.JUDGE
                        .judge(problem, SourceFiles.read(search), CaseFiles.load(problem, "small"))
                        .score()
                        .value())
                .isEqualTo(30);
    }
}
