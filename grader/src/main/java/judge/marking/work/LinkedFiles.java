package judge.marking.work;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.language.LanguageProvider;
import judge.engine.language.Lexer;
import judge.engine.language.Links;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.text.Spelling;

/** Some sources that may use each other. */
final class LinkedFiles {
    private static final Set<String> TEST_TOOLS = Set.of(
            "junit",
            "testng",
            "unittest",
            "pytest",
            "TEST",
            "TEST_F",
            "TEST_CASE",
            "testing",
            "jest",
            "vitest",
            "mocha");

    private final List<StudentFiles.Code> files;
    private final Map<String, Links> links = new HashMap<>();

    LinkedFiles(List<StudentFiles.Code> files) {
        this.files = files;
    }

    /** By its name, its folder or its tools. It may hold the solution all the same. */
    static boolean looksLikeATest(StudentFiles.Code code) {
        return Stream.of(Spelling.snakeCase(code.underItsPath().fileName()).split("[^a-z]+"))
                        .anyMatch(word -> word.matches("test(s|er)?"))
                || !Collections.disjoint(Lexer.words(code.source()), TEST_TOOLS);
    }

    /** A file, and then those that it needs. Of several that would do, the nearest in the folders is taken. */
    List<StudentFiles.Code> withHelpers(StudentFiles.Code main) {
        LanguageId language = main.source().language();
        List<StudentFiles.Code> chosen = new ArrayList<>(List.of(main));
        List<StudentFiles.Code> others = files.stream()
                .filter(code -> !code.equals(main)
                        && (code.source().language() == language
                                || (language.is(LanguageDescriptor.Trait.USES_HEADERS)
                                        && LanguageId.isHeader(code.path()))))
                .sorted(Comparator.comparingInt((StudentFiles.Code code) -> distance(code.path(), main.path())))
                .collect(Collectors.toCollection(ArrayList::new));
        Set<String> provided = new HashSet<>();
        for (int done = 0; done < chosen.size() && !others.isEmpty(); done++) {
            provided.addAll(linksOf(chosen.get(done)).provides());
            for (StudentFiles.Code other : others) {
                Set<String> offered = linksOf(other).provides();
                if (!Collections.disjoint(offered, linksOf(chosen.get(done)).needs())
                        && Collections.disjoint(offered, provided)) {
                    chosen.add(other);
                    provided.addAll(offered);
                }
            }
        }
        return chosen;
    }

    private static int distance(String path, String other) {
        String[] first = path.split("/", -1);
        String[] second = other.split("/", -1);
        int shared = Math.max(0, Arrays.mismatch(first, second));
        return first.length + second.length - 2 * shared;
    }

    private Links linksOf(StudentFiles.Code code) {
        return links.computeIfAbsent(
                code.path(),
                path -> LanguageProvider.of(code.source().language()).links(code.underItsPath()));
    }
}
