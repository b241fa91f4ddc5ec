package judge.course.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import judge.course.HandInResult;
import judge.course.HandInWork;
import judge.course.StudentView;
import judge.engine.files.HandedFile;
import judge.engine.files.JsonRecords;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.marking.work.HandedWork;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.JudgeClient;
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

@Command(
        description = "Hand in homework to your teacher's judge.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExample:",
            "  judge course login https://192.168.1.20:8080 --name 4101",
            "  judge course hand-in Solution.java"
        })
public final class CourseCommand extends Subcommand {
    private record SentFile(String name, String content) {}

    private record Sent(List<SentFile> files, @Nullable String problem, String key) {}

    private record Listed(List<StudentView.View> assignments) {}

    private record Taken(StudentView.Receipt receipt) {}

    @Command(
            name = "login",
            description = "Sign in with your slip. The password is asked for.",
            footer = {"%nExample:", "  judge course login https://192.168.1.20:8080 --name 4101"})
    int login(
            @Mixin Help unused,
            @Mixin SignIn signIn,
            @Parameters(paramLabel = "ADDRESS", description = "The address on your slip.") String address,
            @Option(names = "--name", required = true, paramLabel = "LOGIN", description = "The login on your slip.")
                    String name)
            throws IOException {
        io.out()
                .line("Signed in as " + signIn.as(name, "", address, io, services.home()) + ". See what is due with: "
                        + Shell.judge() + " course list");
        return Exit.DONE;
    }

    @Command(
            name = "list",
            description = "Show what is due, the attempts left, and released marks.",
            footer = {"%nExample:", "  judge course list"})
    int list(@Mixin Help unused, @Option(names = "--json", description = "Print one JSON document.") boolean json) {
        String answer = client().get("/api/assignments");
        if (json) {
            io.out().line(answer);
            return Exit.DONE;
        }
        List<StudentView.View> views = views(answer);
        if (views.isEmpty()) {
            io.out().line("Nothing is set for you yet.");
        }
        for (StudentView.View view : views) {
            StudentView.Released released = view.released();
            String mark = released == null || released.score().isEmpty()
                    ? ""
                    : ": " + released.score() + " of " + view.maxScore().toPlainString();
            io.out().add(Terminal.Ink.BOLD, view.id() + ". " + view.title()).line("  " + view.status() + mark);
            view.problems()
                    .forEach(task -> io.out().line("   " + Terminal.padded(task.slug() + " ", 34) + task.standing()));
        }
        return Exit.DONE;
    }

    @Command(
            name = "hand-in",
            description = "Hand in files or a folder, and wait for the results.",
            footer = {
                "%nExamples:",
                "  judge course hand-in Solution.java report.pdf",
                "  judge course hand-in week3/ --assignment 3"
            })
    int handIn(
            @Mixin Help unused,
            @Parameters(paramLabel = "FILE", arity = "1..*", description = "Sources, a folder, a zip, a PDF.")
                    List<String> paths,
            @Option(names = "--assignment", paramLabel = "N", description = "Its number, where several are open.")
                    @Nullable
                    Long number,
            @Option(
                            names = "--problem",
                            paramLabel = "PROBLEM",
                            description = "The problem, where the files do not tell.")
                    @Nullable
                    String problem,
            @Option(names = "--json", description = "Print the receipt as one JSON document.") boolean json) {
        Sent sent = new Sent(files(paths), problem, Secrets.token());
        JudgeClient client = client();
        String url = "/api/assignments/" + (number != null ? number : onlyOpenOne(client));
        StudentView.Receipt stored = JsonRecords.read(client.post(url + "/hand-ins", sent), Taken.class)
                .receipt();
        io.notice("Received " + stored.received() + ", "
                + (stored.daysLate() > 0 ? Notation.count(stored.daysLate(), "day") + " late" : "on time")
                + ". It counts even if you stop waiting.");
        stored.answers().forEach(answer -> client.verdictOf(answer.id()));
        StudentView.View view = JsonRecords.read(client.get(url), StudentView.View.class);
        StudentView.Receipt receipt = view.handIns().stream()
                .filter(one -> one.number() == stored.number())
                .findFirst()
                .orElse(stored);
        if (json) {
            io.out().line(JsonText.of(receipt));
        } else {
            print(view, receipt);
        }
        return receipt.answers().stream()
                .flatMap(answer -> Stream.ofNullable(answer.result()))
                .flatMap(result -> Stream.ofNullable(result.tone()))
                .mapToInt(Exit::of)
                .max()
                .orElse(Exit.DONE);
    }

    private JudgeClient client() {
        return SignIn.earlier(io, services.home())
                .orElseThrow(() -> new Refusal("Sign in first, with: judge course login ADDRESS --name LOGIN"));
    }

    private static List<StudentView.View> views(String answer) {
        return JsonRecords.read("{\"assignments\":" + answer + "}", Listed.class)
                .assignments();
    }

    private static long onlyOpenOne(JudgeClient client) {
        List<StudentView.View> open = views(client.get("/api/assignments")).stream()
                .filter(StudentView.View::open)
                .toList();
        if (open.size() != 1) {
            throw new Refusal(
                    open.isEmpty()
                            ? "None of your assignments is open, so nothing was handed in."
                            : "Several assignments are open, and nothing was handed in. Name one with --assignment: "
                                    + open.stream()
                                            .map(view -> view.id() + " for " + view.title())
                                            .collect(joining(", "))
                                    + ".");
        }
        return open.get(0).id();
    }

    private List<SentFile> files(List<String> typed) {
        List<SentFile> sent = new ArrayList<>();
        long size = 0;
        for (HandedFile file : typed.stream()
                .map(io::path)
                .flatMap(path -> HandedWork.filesAt(path, typed.size() > 1).stream())
                .toList()) {
            try {
                byte[] bytes = file.bytes(HandInWork.MOST_BYTES);
                size += bytes.length;
                sent.add(new SentFile(file.path(), Base64.getEncoder().encodeToString(bytes)));
            } catch (IOException e) {
                throw new Refusal(
                        "Cannot read " + file.path() + ": " + TextFiles.reason(e) + ". Nothing was handed in.", e);
            }
            if (size > HandInWork.MOST_BYTES) {
                throw new Refusal("A hand-in may be " + Notation.size(HandInWork.MOST_BYTES)
                        + " at most. Nothing was handed in. Leave out data and large files.");
            }
        }
        return sent;
    }

    private void print(StudentView.View view, StudentView.Receipt receipt) {
        for (StudentView.Answered answer : receipt.answers()) {
            HandInResult result = answer.result();
            if (result != null) {
                Terminal.Ink ink =
                        Optional.ofNullable(result.tone()).map(Terminal.Ink::of).orElse(Terminal.Ink.BOLD);
                String score =
                        result.score() == null ? "" : "  " + result.score().toPlainString() + "%";
                io.out().add(ink, result.title()).line(score + "  " + answer.problem() + ", " + answer.file());
                result.lines().forEach(line -> io.out().line(line.indent(2).stripTrailing()));
            }
            view.problems().stream()
                    .filter(task -> task.slug().equals(answer.problem()))
                    .forEach(task -> io.out().line(Terminal.Ink.DIM, "  " + task.standing()));
        }
        if (receipt.answers().isEmpty()) {
            io.out().line(Terminal.Ink.YELLOW, "These files are stored, but hold no new code for any problem.");
        }
        receipt.notes().forEach(note -> io.out().line("Not judged: " + note + "."));
        io.out().line("Receipt " + receipt.number() + " for " + view.title() + ", " + receipt.received());
        io.out().line("SHA-256 " + receipt.digest());
    }

    @Override
    public Integer call() {
        throw new Refusal("Say what to do: judge course login, list or hand-in. See: judge course --help");
    }
}
