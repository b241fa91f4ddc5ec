package judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocsTest {
    private static final Path DOCS = Fixtures.ROOT.resolve("docs");
    private static final Path README = Fixtures.ROOT.resolve("README.md");
    private static final Path SOURCES = Path.of("src/main/java/judge");

    private static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static List<String> found(String regex, Path file) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    static Stream<Path> pages() throws IOException {
        return Stream.concat(Stream.of(README, Fixtures.ROOT.resolve("CHANGELOG.md")), filesIn(DOCS, ".md").stream());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (String link : found("]\\((?!https:|name.png)([^)]+)\\)", page)) {
            String[] parts = link.split("#", -1);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).exists();
            if (parts.length > 1) {
                assertThat(found("(?m)^#+ (.+)$", target))
                        .as(link)
                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\w -]", "")
                                .replace(' ', '-'))
                        .contains(parts[1]);
            }
        }
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        assertThat(found("]\\((docs/[^)#]+)", README))
                .map(Fixtures.ROOT::resolve)
                .containsAll(filesIn(DOCS, ".md"));
    }

    @Test
    void thePagesThatMessagesAndCommentsNameExist() throws IOException {
        for (Path source : filesIn(SOURCES, ".java")) {
            assertThat(found("(docs/[\\w/-]+\\.md)", source))
                    .as("%s", source)
                    .allMatch(page -> Files.exists(Fixtures.ROOT.resolve(page)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"architecture.md", "adding-a-language.md", "checks.md"})
    void theClassesThatAMaintainerIsSentToExist(String page) throws IOException {
        assertThat(filesIn(Path.of("src"), ""))
                .map(file -> file.getFileName().toString().replaceFirst("\\.\\w+$", ""))
                .containsAll(found(
                        "`([A-Z][a-z]\\w+)[.`]", DOCS.resolve("maintainer").resolve(page)));
    }

    @Test
    void theArchitectureListsEveryPackageOfTheFirstTwoLevels() throws IOException {
        assertThat(found("(?m)^\\| (`[a-z]+` \\|.*\\|.*)\\|$", DOCS.resolve("maintainer/architecture.md")))
                .flatMap(row -> {
                    String[] cells = row.replace("`", "").split("\\|", -1);
                    return Stream.of(cells[2].split(","))
                            .map(inside -> Path.of(cells[0].strip(), inside.strip()))
                            .toList();
                })
                .containsExactlyInAnyOrderElementsOf(filesIn(SOURCES, "package-info.java").stream()
                        .map(file -> SOURCES.relativize(file.getParent()))
                        .filter(folder -> folder.getNameCount() == 2 || folder.endsWith("kit"))
                        .toList());
    }
}
