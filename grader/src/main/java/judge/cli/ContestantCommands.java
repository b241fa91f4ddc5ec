package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import judge.language.SourceFiles;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Verdict;
import judge.problem.Json;
import judge.problem.JsonText;
import judge.problem.TextFiles;
import judge.store.Secrets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Taking part from a terminal. */
final class ContestantCommands {
    private ContestantCommands() {}

    @Command(
            name = "login",
            description = "Sign in to the host's judge, or join with its code. The password is asked for.",
            footer = {
                "%nExample:",
                "  judge contest login http://192.168.1.20:8080 --name 'Grundy fans' --code K7QD-M2XA"
            })
    static final class Login implements Callable<Integer> {
        @Mixin
        Help help;

        @Parameters(paramLabel = "ADDRESS", description = "The address that the host shows.")
        String address = "";

        @Option(
                names = "--name",
                required = true,
                paramLabel = "NAME",
                description = "Your team's name, or the login on your slip.")
        String name = "";

        @Option(names = "--code", paramLabel = "CODE", description = "The join code, if you have not joined yet.")
        String code = "";

        private final App app;

        Login(App app) {
            this.app = app;
        }

        @Override
        public Integer call() throws IOException {
            String url = Remote.base(address);
            Json answer = Json.parse(
                    new Remote(url, "")
                            .post(
                                    code.isEmpty() ? "/api/login" : "/api/join",
                                    JsonText.object("name", name, "password", password(), "code", code)),
                    url);
            app.home().rememberLogin(url, answer.get("token").text());
            app.out.line("Signed in as " + answer.get("name").text() + ". Submit with: " + app.invocation()
                    + " contest submit A FILE");
            return Exit.DONE;
        }

        @SuppressWarnings("SystemConsoleNull") // On JDK 17 it is null without a terminal.
        private String password() throws IOException {
            Console console = System.console();
            if (console != null && app.out.isTerminal()) {
                return new String(Objects.requireNonNullElse(console.readPassword("Password: "), new char[0]));
            }
            return Objects.requireNonNullElse(new BufferedReader(new InputStreamReader(app.in, UTF_8)).readLine(), "");
        }
    }

    @Command(
            name = "submit",
            description = "Submit to the contest that you are signed in to, or that you are sitting alone.",
            footer = {"%nExample:", "  judge contest submit A Solution.java"})
    static final class Submit implements Callable<Integer> {
        @Mixin
        Help help;

        @Parameters(index = "0", paramLabel = "PROBLEM", description = "Its letter.")
        String problem = "";

        @Parameters(index = "1", paramLabel = "FILE", description = "The source file.")
        String file = "";

        @Option(
                names = "--lang",
                paramLabel = "LANG",
                description = "java, python or cpp, where the file's name does not tell.")
        @Nullable
        String language;

        @Option(
                names = "--solo",
                description = "Submit to your own contest on this machine, although you are signed in elsewhere.")
        boolean solo;

        @Option(names = "--json", description = "Print one JSON document.")
        boolean json;

        private final App app;

        Submit(App app) {
            this.app = app;
        }

        @Override
        public Integer call() {
            byte[] bytes = SourceFiles.bytes(app.path(file));
            Source source = SourceFiles.decode(
                    TextFiles.name(app.path(file)),
                    bytes,
                    language == null ? null : SubmissionOptions.language(language));
            Remote remote = remote();
            Json contest = Json.parse(remote.get("/api/contests"), "").items().stream()
                    .filter(one -> one.get("phase").text().equals("running"))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("None of your contests is running, so nothing was submitted."));
            long id = Json.parse(
                            remote.post(
                                    "/api/submissions",
                                    JsonText.object(
                                            "contest",
                                            contest.get("id").integer(0, Long.MAX_VALUE),
                                            "problem",
                                            problem,
                                            "language",
                                            source.language().code(),
                                            "source",
                                            TextFiles.decode(bytes),
                                            "key",
                                            Secrets.token())),
                            "")
                    .get("id")
                    .integer(0, Long.MAX_VALUE);
            app.notice("Submission " + id + " is stored, and counts even if you stop waiting.");
            String answer;
            do {
                LockSupport.parkNanos(100_000_000);
                answer = remote.get("/api/submissions/" + id + "?wait=20");
            } while (!Json.parse(answer, "").get("status").text().equals("done"));
            return report(answer);
        }

        private Remote remote() {
            Optional<Json> login = solo ? Optional.empty() : app.home().login();
            if (login.isEmpty() && app.home().server().isEmpty()) {
                throw new Refusal(
                        "Sign in first, with: judge contest login ADDRESS --name NAME. For a contest of your own, start 'judge serve'.");
            }
            return login.map(known -> new Remote(
                            Remote.base(known.get("url").text()),
                            known.get("token").text()))
                    .orElseGet(() -> new Remote(app.home().localUrl(), ""));
        }

        private int report(String answer) {
            Json result = Json.parse(answer, "");
            Verdict verdict = Verdict.valueOf(result.get("verdict")
                    .oneOf(Arrays.stream(Verdict.values()).map(Verdict::name).toArray(String[]::new)));
            if (json) {
                app.out.line(answer);
            } else {
                app.out
                        .add(Screen.Ink.of(verdict), verdict.title())
                        .line(
                                result.has("score") && result.has("maxScore")
                                        ? "  " + result.get("score").integer(0, Long.MAX_VALUE) + " of "
                                                + result.get("maxScore").integer(0, Long.MAX_VALUE)
                                        : "");
                Stream.of("message", "details")
                        .filter(result::has)
                        .map(field -> result.get(field).text())
                        .filter(text -> !text.isEmpty())
                        .forEach(app.out::line);
                if (result.has("notes")) {
                    result.get("notes").items().forEach(note -> app.out.line(note.text()));
                }
            }
            return Exit.of(verdict);
        }
    }
}
