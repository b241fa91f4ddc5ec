package judge.authoring.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Range;
import judge.engine.model.bounds.Bounds;
import judge.engine.problem.DraftFolders;
import judge.engine.problem.Markdown;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class AuthoringTest {
    private static final String LARGEST =
            "class Solution { int largest(int[] a) { return Arrays.stream(a).max().getAsInt(); } }";

    @TempDir
    Path home;

    public static Client.Answer send(Client client, String action, Object... changes) {
        Map<String, Object> body = JsonText.object(
                "title",
                "The Largest",
                "signature",
                "int largest(int[] a)",
                "statement",
                "Find $\\max_i a_i$. ![bars](bars.svg)",
                "bounds",
                Map.of("a", Map.of("minLength", "1", "maxLength", "10^2", "min", "-1,000", "max", "2^31 - 1")),
                "pictures",
                Map.of("bars.svg", "PHN2Zy8+"),
                "language",
                "java",
                "reference",
                LARGEST);
        body.putAll(JsonText.object(changes));
        return client.postJson("/api/authoring/" + action, JsonText.of(body));
    }

    @Test
    void aProblemIsWrittenKeptPrivateOpenedByAContestAndChanged() {
        try (var served = new Served(home, Set.of("judge.test"), Fixtures.CATALOG)) {
            assertThat(send(served.host, "save").ok().json().get("saved").asBoolean())
                    .isTrue();
            Problem problem = ProblemFile.load(home.resolve("problems/the-largest"));
            assertThat(problem.bounds())
                    .containsExactly(new Bounds(new Range(1, 100), new Range(-1000, Integer.MAX_VALUE)));
            assertThat(problem.examples()).hasSize(2);
            String code = served.host
                    .post("/api/contests", "problems", List.of("the-largest"))
                    .ok()
                    .json()
                    .get("joinCode")
                    .asText();
            Client team = served.stranger.joined(code, "Team");
            Client outsider = served.stranger.joined(served.store.accounts().practiceCode(), "Outsider");
            assertThat(team.get("/api/problems").body()
                            + team.get("/api/problems/the-larges").body())
                    .doesNotContain("largest");
            served.host.post("/api/contests/1/start").ok();
            assertThat(team.get("/contests/1/problems/A").body()).contains("data:image/svg+xml;base64,PHN2Zy8+");
            assertThat(team.verdict(team.submit("A", "java", LARGEST, "contest", 1)))
                    .isEqualTo("AC");
            served.host.post("/api/contests/1/end").ok();
            served.clock.advance(Duration.ofSeconds(1));
            team.get("/api/problems/the-largest").ok();
            outsider.get("/api/problems/the-largest").was(404, "no such problem");
            assertThat(outsider.get("/?search=largest").body()).doesNotContain("The Largest");
            outsider.post("/api/contests/1/virtual").was(404, "no such contest");
            assertThat(outsider.get("/contests").ok().body()).doesNotContain("/contests/1/virtual");
            team.post("/api/contests/1/virtual").ok();

            TextFiles.write(problem.folder().resolve("hints.md"), "1. Look at each.\n");
            List<Path> byHand = Stream.of("pictures/bars.drawio", "solutions/reference/NOTES.md")
                    .map(problem.folder()::resolve)
                    .toList();
            byHand.forEach(file -> TextFiles.write(file, "mine"));
            String opened = served.host
                    .get("/api/authoring/problems/the-largest")
                    .ok()
                    .json()
                    .get("version")
                    .asText();
            TextFiles.write(problem.folder().resolve("statement.md"), "Changed by hand.\n");
            send(served.host, "save", "slug", "the-largest", "replace", true, "version", opened)
                    .was(409, "was changed after");
            assertThat(problem.read("statement.md")).contains("by hand");
            send(served.host, "save").was(409, "already");
            send(served.host, "save", "slug", "the-largest", "replace", true, "private", false)
                    .ok();
            assertThat(outsider.get("/problems/the-largest").ok().body()).contains("Look at each.");
            outsider.get("/contests").was(200, "/contests/1/virtual");
            assertThat(byHand).allSatisfy(file -> assertThat(file).hasContent("mine"));
            assertThat(ProblemFile.load(problem.folder()).shapes().secret())
                    .isEqualTo(problem.shapes().secret())
                    .isNotZero();
            assertThat(home.resolve("problems").toFile().list()).containsExactly("the-largest");
        }
    }

    @Test
    void whatIsWrongIsSaidInTheFormsTermsAndNothingIsSaved() {
        try (var served = new Served(home)) {
            Client host = served.host;
            send(host, "save", "bounds", Map.of()).was(400, "needs a.maxLength, a.min and a.max");
            send(host, "save", "slug", "../out").was(400, "cannot name a problem");
            send(host, "save", "slug", "nim-game", "replace", true).was(409, "shipped");
            send(host, "save", "pictures", Map.of("../x.png", "")).was(400, "cannot be a picture");
            send(host, "save", "examples", List.of(Map.of("input", "[]"))).was(400, "Example 1: The input is outside");
            send(host, "save", "examples", List.of(Map.of("input", "[1,2]", "expected", "1")))
                    .was(400, "disagrees with example 1");
            Client.Answer broken = send(host, "save", "reference", LARGEST.replace("max()", "most()"));
            broken.was(400, "does not compile");
            assertThat(broken.body()).doesNotContain(home.toString());
            assertThat(send(host, "check", "reference", "class Solution { int largest(int[] a) { return 1; } }")
                            .ok()
                            .body())
                    .contains("always answering 1 earns the group");
            assertThat(home.resolve("problems")).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "$a_i * b_i * c$|<span class=\"formula\">a_i * b_i * c</span>",
                "$$x < \\$$$|<span class=\"formula apart\">x &lt; \\$</span>",
                "$5 or $10, and *so* on|$5 or $10, and <em>so</em> on",
                "\\$a$|$a$",
                "<img src=x onerror=y>|&lt;img src=x onerror=y&gt;",
                "![\"><b>](http://far.test/x.png)|<span class=\"muted\">[&quot;&gt;&lt;b&gt;: http://far.test/x.png is not among the problem's pictures]</span>"
            })
    void aStatementHasFormulasAndStaysText(String markdown, String html) {
        assertThat(Markdown.html(markdown, Map.of())).isEqualTo("<p>" + html + "</p>\n");
    }

    @Test
    void anExampleWithAnAnswerAndNoInputIsNamed() {
        try (var served = new Served(home)) {
            send(
                            served.host,
                            "check",
                            "examples",
                            List.of(Map.of("input", "", "expected", ""), Map.of("input", " ", "expected", "7")))
                    .was(400, "Example 2 has an answer and no input");
        }
    }

    @Test
    void aStartClearsWhatAKilledSaveLeftAndPutsAStrandedProblemBack() throws IOException {
        Path problems = Files.createDirectories(home.resolve("problems"));
        Path nim = Fixtures.myNim(problems);
        Fixtures.copy(nim, problems.resolve("whole"));
        Fixtures.copy(nim, DraftFolders.asideFrom(problems.resolve("whole")));
        Fixtures.copy(nim, DraftFolders.draftBeside(nim));
        Fixtures.copy(nim, problems.resolve(".draft-" + UUID.randomUUID()));
        Files.createDirectory(problems.resolve(".draft-notes"));
        Files.move(nim, DraftFolders.asideFrom(nim));
        try (var served = new Served(home)) {
            served.host.get("/api/problems/my-nim").ok();
        }
        assertThat(problems.toFile().list()).containsExactlyInAnyOrder("my-nim", "whole", ".draft-notes");
    }
}
