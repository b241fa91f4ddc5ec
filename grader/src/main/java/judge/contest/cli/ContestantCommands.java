package judge.contest.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import judge.contest.rules.Contest;
import judge.engine.files.Json;
import judge.engine.files.TextFiles;
import judge.engine.language.SourceFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.platform.cli.Exit;
import judge.platform.cli.JudgeClient;
import judge.platform.cli.LanguageCodes;
import judge.platform.cli.Shell;
import judge.platform.cli.SignIn;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.platform.store.Secrets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Taking part from a terminal. */
final class ContestantCommands {

    record Sent(long contest, String problem, LanguageId language, String source, String key) {}

    private ContestantCommands() {}

    @Command(
            name = "login",
            description = "Sign in to the host's judge, or join with its code. The password is asked for.",
            footer = {
                "%nExample:",
                "  judge contest login https://192.168.1.20:8080 --name 'Grundy fans' --code K7QD-M2XA"
            })
    static final class Login extends Subcommand {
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

        @Mixin
        SignIn signIn;

        @Override
        public Integer call() throws IOException {
            io.out()
                    .line("Signed in as " + signIn.as(name, code, address, io, services.home()) + ". Submit with: "
                            + Shell.judge() + " contest submit A FILE");
            return Exit.DONE;
        }
    }

    @Command(
            name = "submit",
            description = "Submit to the contest that you are signed in to, or that you are sitting alone.",
            footer = {"%nExample:", "  judge contest submit A Solution.java"})
    static final class Submit extends Subcommand {
        @Parameters(index = "0", paramLabel = "PROBLEM", description = "Its letter.")
        String problem = "";

        @Parameters(index = "1", paramLabel = "FILE", description = "The source file.")
        String file = "";

        @Option(
                names = "--lang",
                paramLabel = "LANG",
                completionCandidates = LanguageCodes.class,
                description = "One of ${COMPLETION-CANDIDATES}, where the file's name does not tell.")
        @Nullable
        String language;

        @Option(
                names = "--solo",
                description = "Submit to your own contest on this machine, although you are signed in elsewhere.")
        boolean solo;

        @Option(names = "--json", description = "Print one JSON document.")
        boolean json;

        @Override
        public Integer call() {
            byte[] bytes = SourceFiles.bytes(io.path(file));
            Source source = SourceFiles.decode(
                    TextFiles.name(io.path(file)), bytes, language == null ? null : LanguageCodes.parse(language));
            JudgeClient client = client();
            Json contest = Json.parse(client.get("/api/contests"), "").items().stream()
                    .filter(one -> one.get("phase").text().equals(Contest.Phase.RUNNING.code()))
                    // The host takes part only alone.
                    .filter(one -> one.get("solo").bool()
                            || (!solo && services.home().login().isPresent()))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("None of your contests is running, so nothing was submitted."));
            long contestId = contest.get("id").integer(0, Long.MAX_VALUE);
            Sent sent = new Sent(contestId, problem, source.language(), TextFiles.decode(bytes), Secrets.token());
            long id = Json.parse(client.post("/api/submissions", sent), "")
                    .get("id")
                    .integer(0, Long.MAX_VALUE);
            io.notice("Submission " + id + " is stored, and counts even if you stop waiting.");
            return report(client.verdictOf(id));
        }

        private JudgeClient client() {
            Optional<JudgeClient> login = solo ? Optional.empty() : SignIn.earlier(io, services.home());
            if (login.isEmpty() && services.home().server().isEmpty()) {
                throw new Refusal(
                        "Sign in first, with: judge contest login ADDRESS --name NAME. For a contest of your own, start 'judge serve'.");
            }
            return login.orElseGet(() -> JudgeClient.own(services.home()));
        }

        private int report(String answer) {
            Json result = Json.parse(answer, "");
            Verdict verdict = Verdict.valueOf(result.get("verdict")
                    .oneOf(Arrays.stream(Verdict.values()).map(Verdict::name).toArray(String[]::new)));
            if (json) {
                io.out().line(answer);
            } else {
                String score = result.has("score") && result.has("maxScore")
                        ? "  " + Points.of(result.get("score").real()) + " of "
                                + Points.of(result.get("maxScore").real())
                        : "";
                io.out()
                        .add(
                                Terminal.Ink.of(verdict),
                                result.has("headline") ? result.get("headline").text() : verdict.title())
                        .line(score);
                Stream.of("message", "details")
                        .filter(result::has)
                        .map(field -> result.get(field).text())
                        .filter(text -> !text.isEmpty())
                        .forEach(io.out()::line);
                if (result.has("notes")) {
                    result.get("notes").items().forEach(note -> io.out().line(note.text()));
                }
            }
            return Exit.of(verdict);
        }
    }
}
