package judge.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.Zip;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.lms.Gradebook;
import judge.marking.marks.InputAllowance;
import judge.marking.marks.Mark;
import judge.marking.report.Feedback;
import judge.marking.settings.AssignmentSettings;

/** An autograder for Gradescope, and the results that it writes there. */
public final class Gradescope {
    private static final String SETUP = """
            #!/usr/bin/env bash
            set -euo pipefail
            apt-get update
            apt-get install -y bubblewrap %s
            apt-get install -y openjdk-17-jdk-headless || apt-get install -y default-jdk-headless
            # Builds what each language keeps in its cache, which every submission would otherwise build again.
            cd "$(dirname "$0")"
            [ -f judge.jar ] || cd /autograder/source
            export JUDGE_PROBLEMS=$PWD/problems XDG_CACHE_HOME=${XDG_CACHE_HOME:-$PWD/cache} LC_ALL=C.UTF-8
            java -jar judge.jar assignment prepare assignment.json
            """;

    private static final String RUN = """
            #!/usr/bin/env bash
            # Gradescope starts this in /autograder. Where its container forbids bubblewrap, a student's code runs as a
            # user of its own, to whom all that is here is shut.
            set -euo pipefail
            [ -d source ] || cd /autograder
            export JUDGE_PROBLEMS=$PWD/source/problems XDG_CACHE_HOME=${XDG_CACHE_HOME:-$PWD/source/cache} LC_ALL=C.UTF-8
            # This stands if the judge is killed, as it is when the container runs out of memory.
            mkdir -p results
            export JUDGE_SPARE_USERS=on
            find . source -mindepth 1 -maxdepth 1 ! -name source ! -name cache -exec chmod go-rwx {} +
            umask 022
            echo '{"score": 0, "output": "The autograder was stopped, so this is no mark. Tell your teacher, who may need to give it more memory."}' >results/results.json
            exec java -XX:MaxRAMPercentage=40 -XX:+UseSerialGC -jar source/judge.jar assignment autograde source/assignment.json submission --out results/results.json
            """;

    // The names are Gradescope's.
    record Test(
            String name,
            BigDecimal score,
            BigDecimal max_score,
            String status,
            String output,
            String output_format,
            String visibility) {}

    record Results(
            BigDecimal score,
            String output,
            String output_format,
            String stdout_visibility,
            List<Test> tests,
            Extra extra_data) {}

    /** Gradescope hands this back with the student's next submission, and does not show it. */
    record Extra(Map<String, Set<String>> shownInputs) {}

    private Gradescope() {}

    /** The problems are copied in, so that the autograder marks on the very cases that the teacher has. */
    public static byte[] autograder(AssignmentSettings settings, Path assignmentFile, Path jar) {
        String packages = settings.languages().stream()
                .sorted()
                .flatMap(language -> language.descriptor().debianPackages().stream())
                .distinct()
                .collect(joining(" "));
        Map<String, byte[]> files = new TreeMap<>(
                Map.of("setup.sh", SETUP.formatted(packages).getBytes(UTF_8), "run_autograder", RUN.getBytes(UTF_8)));
        try {
            files.put("judge.jar", Files.readAllBytes(jar));
            files.put("assignment.json", Files.readAllBytes(assignmentFile));
            for (Problem problem : settings.problems()) {
                addTree(files, "problems/" + problem.slug(), problem.folder());
            }
            if (!settings.families().isEmpty() && Files.isDirectory(AssignmentSettings.gamesBeside(assignmentFile))) {
                addTree(files, "assignment.games", AssignmentSettings.gamesBeside(assignmentFile));
            }
        } catch (IOException e) {
            throw new Refusal("Cannot read a file for the autograder: " + e.getMessage(), e);
        }
        return Zip.of(files, Set.of("setup.sh", "run_autograder"));
    }

    private static void addTree(Map<String, byte[]> files, String name, Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                files.put(name + "/" + folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
    }

    /** The student, or the members of a group, as rows of a gradebook would have them. */
    public static List<Gradebook.Student> senders(Path metadata) {
        List<Gradebook.Student> senders = new ArrayList<>();
        for (Json user : Files.exists(metadata) ? Json.read(metadata).items("users") : List.<Json>of()) {
            List<String> ids = texts(user, "sid", "email");
            if (!ids.isEmpty()) {
                senders.add(new Gradebook.Student(
                        senders.size(), ids, texts(user, "name", "sid", "email").get(0), "", "", Optional.empty()));
            }
        }
        return senders;
    }

    private static List<String> texts(Json user, String... keys) {
        return Stream.of(keys)
                .filter(user::has)
                .map(user::get)
                .filter(Json::isText)
                .map(Json::text)
                .filter(text -> !text.isBlank())
                .toList();
    }

    private static InputAllowance allowanceSoFar(Path metadata) {
        InputAllowance allowance = new InputAllowance();
        for (Json earlier :
                Files.exists(metadata) ? Json.read(metadata).items("previous_submissions") : List.<Json>of()) {
            member(earlier, "results")
                    .flatMap(results -> member(results, "extra_data"))
                    .flatMap(extra -> member(extra, "shownInputs"))
                    .ifPresent(shown -> shown.members()
                            .forEach((problem, digests) ->
                                    digests.items().forEach(digest -> allowance.admits(problem, digest.text()))));
        }
        return allowance;
    }

    private static Optional<Json> member(Json object, String name) {
        return object.has(name) && object.get(name).isObject() ? Optional.of(object.get(name)) : Optional.empty();
    }

    /** {@code metadata} is Gradescope's file on this student's submissions, which need not exist. */
    public static String results(AssignmentSettings settings, Mark mark, Path metadata) {
        InputAllowance allowance = allowanceSoFar(metadata);
        Feedback feedback = new Feedback(settings);
        List<Test> tests = new ArrayList<>();
        double total = 0;
        for (Problem problem : settings.problems()) {
            Optional<Finding> finding = mark.answer(problem.slug()).map(Mark.Answer::finding);
            double worth = settings.worth(problem.slug());
            // Gradescope has no way to say "no mark", and counts whatever it is given.
            double percent =
                    finding.filter(one -> one.diagnosis().copiedCases() != null).isPresent()
                            ? 0
                            : mark.percent(problem.slug());
            total += worth * percent / 100;
            tests.add(new Test(
                    problem.listing().title(),
                    Notation.rounded(worth * percent / 100),
                    Notation.rounded(worth),
                    percent == 100
                                    && finding.filter(one -> one.verdict() == Verdict.AC)
                                            .isPresent()
                            ? "passed"
                            : "failed",
                    finding.map(one ->
                                    feedback.meanwhile(one, allowance.allows(problem.slug(), one, settings.feedback())))
                            .orElse("No file was marked for this problem."),
                    "text",
                    "visible"));
        }
        String output = (mark.score().isPresent()
                        ? ""
                        : "This score is not final. Put the following right and submit again, or tell your teacher.\n")
                + String.join("\n", mark.said(Mark.Reason.WORK));
        return JsonText.of(new Results(
                        Notation.rounded(total), output, "text", "hidden", tests, new Extra(allowance.shown())))
                + "\n";
    }
}
