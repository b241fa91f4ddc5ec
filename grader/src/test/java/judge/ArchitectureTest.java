package judge;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.FileDescriptor;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.classroom.Examiner;
import judge.classroom.Grading;
import judge.classroom.Outputs;
import judge.cli.machine.DoctorCommand;
import judge.contest.Draw;
import judge.judging.Judge;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.judging.Trial;
import judge.model.LanguageDescriptor;
import judge.model.LanguageId;
import judge.model.Verdict;
import judge.practice.Aides;
import judge.practice.Coach;
import judge.practice.Commentary;
import judge.practice.Explainer;
import judge.practice.Match;
import judge.problem.JsonText;
import judge.queue.RemoteMarker;
import judge.sandbox.Sandbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("judge");

    /** From the top down. A package may use only those after it. */
    private static final List<String> LAYERS = List.of(
            "cli",
            "server",
            "web",
            "queue",
            "usecase",
            "store",
            "contest",
            "classroom",
            "practice",
            "authoring",
            "judging",
            "language",
            "problem",
            "sandbox",
            "model",
            "worker",
            "kit");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "judge." + layer + "..").toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayer() {
        assertThat(CLASSES.stream()
                        .map(JavaClass::getPackageName)
                        .map(name -> name.split("\\.")[1])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
    }

    @Test
    void dependenciesPointDown() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(0, i)))
                    .check(CLASSES);
        }
        slices().matching("judge.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void whatRunsInTheSandboxUsesTheJdkAlone() {
        noClasses()
                .that()
                .resideInAnyPackage("judge.worker..", "judge.kit..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("java..", "judge.worker..", "judge.kit..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void onlyTheSandboxStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("judge.sandbox..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CLASSES);
    }

    @Test
    void theSandboxKnowsNothingOfVerdicts() {
        noClasses()
                .that()
                .resideInAPackage("judge.sandbox..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Verdict.class)
                .check(CLASSES);
    }

    @Test
    void onlyTheWorkerLoadsSubmittedClasses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("judge.worker..")
                .should()
                .beAssignableTo(ClassLoader.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(URLClassLoader.class)
                .check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "out", "err"})
    void onlyTheCommandLineAndTheWorkerTouchTheStandardStreams(String stream) {
        noClasses()
                .that()
                .resideOutsideOfPackages("judge.cli..", "judge.worker..")
                .should()
                .accessField(System.class, stream)
                .orShould()
                .accessField(FileDescriptor.class, stream)
                .check(CLASSES);
    }

    @Test
    void theModelDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("judge.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..")
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "picocli..,judge.cli..",
        "org.commonmark..,judge.cli.. judge.problem.. judge.authoring..",
        "io.javalin..,judge.web..",
        "org.eclipse.jetty..,judge.web..",
        "org.jdbi..,judge.store..",
        "org.flywaydb..,judge.store..",
        "java.sql..,judge.store..",
        "com.github.kagkarlsson..,judge.queue..",
        "org.objectweb..,judge.language.java..",
        "com.sun.source..,judge.language.java..",
        "org.yaml..,judge.problem..",
        "org.apache.commons.csv..,judge.classroom.. judge.web..",
        "org.apache.commons.compress..,judge.classroom.. judge.problem..",
        "com.ibm.icu..,judge.model..",
        "org.apache.tika..,judge.problem..",
        "io.prometheus..,judge.web..",
        "com.google.zxing..,judge.web..",
        "org.bouncycastle..,judge.web..",
        "gg.jte..,judge.classroom.. judge.web..",
        "org.jsoup..,judge.classroom.."
    })
    void eachFrameworkStaysInItsPackage(String framework, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackages(home.split(" "))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(framework)
                .check(CLASSES);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    private static final String[] FRONT_ENDS = packages(List.of("cli", "server", "web", "queue"));

    /** Without these a front end cannot judge, coach, play, mark or draw problems in a way of its own. */
    @Test
    void frontEndsLeaveTheEngineToTheUseCases() {
        Set<String> engine = Stream.of(
                        Trial.class,
                        Trial.Extent.class,
                        ProblemCode.class,
                        Reference.class,
                        Coach.class,
                        Aides.class,
                        Match.class,
                        Commentary.class,
                        Explainer.class,
                        Grading.class,
                        Examiner.class,
                        Outputs.class,
                        Draw.class)
                .map(Class::getName)
                .collect(Collectors.toSet());
        noClasses()
                .that()
                .resideInAnyPackage(FRONT_ENDS)
                .should()
                .accessTargetWhere(describe(
                        "the engine",
                        access -> engine.contains(access.getTargetOwner().getName())))
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "judge.judging.Judge,open",
        "judge.judging.Judge,judge",
        "judge.classroom.LocalMarker,mark",
        "judge.classroom.Finding,of",
        "judge.store.ContestSetups,create",
        "judge.store.ContestSetups,replace",
        "judge.store.ContestSetups,createSitting",
        "judge.store.Drafts,save",
        "judge.store.Rejudges,start",
        "judge.store.Submissions,result"
    })
    void frontEndsGoThroughAUseCaseFor(String owner, String method) {
        assertThat(CLASSES.get(owner).getMethods())
                .anyMatch(one -> one.getName().equals(method));
        noClasses()
                .that()
                .resideInAnyPackage(FRONT_ENDS)
                .and()
                .doNotBelongToAnyOf(RemoteMarker.class)
                .should()
                .accessTargetWhere(describe(
                        method,
                        access -> access.getTargetOwner().getName().equals(owner)
                                && access.getName().equals(method)))
                .check(CLASSES);
    }

    /** The doctor only reports it. */
    @Test
    void onlyTheJudgeDecidesWhatMayRunUnconfined() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Judge.class, DoctorCommand.class)
                .and()
                .resideOutsideOfPackages("judge.sandbox..", "judge.language.*")
                .should()
                .callMethod(Sandbox.class, "isIsolating")
                .orShould()
                .callMethod(LanguageDescriptor.class, "safeUnconfined")
                .check(CLASSES);
    }

    /** Java is also the language of the problems' own code, and so may be named anywhere. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "JAVA")
    void aLanguageIsKnownInItsOwnPackageAlone(LanguageId language) {
        String home = "judge.language." + language.code();
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .and()
                .doNotBelongToAnyOf(LanguageId.class)
                .should()
                .accessField(LanguageId.class, language.name())
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage(home)
                .check(CLASSES);
    }

    @Test
    void databindStaysOffTheWayToAFirstVerdict() {
        noClasses()
                .that()
                .resideInAnyPackage("judge.cli.practice", "judge.language..")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAPackage("com.fasterxml.jackson.databind..")
                .check(CLASSES);
    }

    /** What is left: CLICS, whose maps are released, an imported problem's settings, and a template's parameters. */
    @Test
    void resultsAreRecordsAndNotMaps() {
        noClasses()
                .that()
                .resideOutsideOfPackages("judge.contest", "judge.authoring..")
                .and()
                .doNotHaveFullyQualifiedName("judge.web.RequestContext")
                .should()
                .callMethod(JsonText.class, "object", Object[].class)
                .check(CLASSES);
    }
}
