package judge;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.FileDescriptor;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.app.cli.DoctorCommand;
import judge.contest.Draw;
import judge.contest.RunContest;
import judge.engine.diagnosis.Coach;
import judge.engine.diagnosis.Explainer;
import judge.engine.diagnosis.Match;
import judge.engine.diagnosis.ProblemTools;
import judge.engine.files.JsonText;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.Trial;
import judge.engine.model.LanguageDescriptor;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Sandbox;
import judge.marking.judging.AssignmentJudge;
import judge.marking.marks.Grading;
import judge.marking.report.Outputs;
import judge.practice.Commentary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {

    /** With the classes that are generated from templates. */
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("judge");

    private static final DescribedPredicate<JavaClass> TEMPLATE =
            describe("a template", type -> type.getName().matches(".*\\.Jte\\w+Generated.*"));
    private static final Path SOURCES = Path.of("src/main/java/judge");
    private static final int MOST_FILES = 25;

    private static final List<String> FEATURES =
            List.of("contest", "course", "library", "authoring", "practice", "marking");
    /** From the top down. Each may use only those after it. */
    private static final List<String> ORDER = Stream.of(List.of("app"), FEATURES, List.of("platform", "engine", "kit"))
            .flatMap(List::stream)
            .toList();

    /** The classes and templates that a feature lets the others use. A course is built on marking, and may use all of it. */
    private static final Map<String, String> OFFERED = Map.of(
            "contest",
            "",
            "course",
            "",
            "library",
            "FilterOptions Filters PastContest ProblemFilter ProblemList ProblemPage",
            "authoring",
            "NewFolder PackageImport ProblemPlaces TimeLimits",
            "practice",
            "Histories Journal Progress Result Reviews Run ShownVerdict SolvedMark SubmissionBody SubmissionHead SubmissionPage Workspace WorkspaceHead WorkspacePanes",
            "marking",
            "Code Corpus Fingerprint Gradebook Similarity SolutionFolder");

    private static final String[] FRONT_ENDS = {"judge.*.web..", "judge.*.cli..", "judge.app", "judge.app.server"};

    private static String topOf(JavaClass type) {
        return (type.getPackageName() + "..").split("\\.", -1)[1];
    }

    @Test
    void dependenciesPointDown() {
        assertThat(CLASSES.stream().map(ArchitectureTest::topOf).distinct()).containsExactlyInAnyOrderElementsOf(ORDER);
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage("judge." + ORDER.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(ORDER.subList(0, i).stream()
                            .map(above -> "judge." + above + "..")
                            .toArray(String[]::new))
                    .check(CLASSES);
        }
        slices().matching("judge.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(TEMPLATE, DescribedPredicate.alwaysTrue())
                .check(CLASSES);
    }

    @ParameterizedTest
    @FieldSource("FEATURES")
    void otherFeaturesUseExactlyWhatAFeatureOffers(String feature) {
        Set<String> users = FEATURES.stream()
                .filter(other -> !other.equals(feature) && !(other.equals("course") && feature.equals("marking")))
                .collect(Collectors.toSet());
        assertThat(CLASSES.stream()
                        .filter(type -> users.contains(topOf(type)))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getBaseComponentType().getName())
                        .filter(used -> used.startsWith("judge." + feature + "."))
                        .map(used -> used.replaceAll("^.*\\.(Jte)?|(Generated)?(\\$.*)?$", ""))
                        .distinct()
                        .sorted()
                        .collect(joining(" ")))
                .isEqualTo(OFFERED.get(feature));
    }

    @Test
    void aPackageIsSmallAndSaysItsJob() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            assertThat(files.filter(Files::isRegularFile).collect(Collectors.groupingBy(Path::getParent)))
                    .hasSizeGreaterThan(ORDER.size())
                    .allSatisfy((folder, inIt) -> assertThat(inIt)
                            .as("%s", folder)
                            .contains(folder.resolve("package-info.java"))
                            .hasSizeLessThanOrEqualTo(MOST_FILES + 1));
        }
    }

    /** Whether a method of a store, or one that it calls there, changes the database. */
    private static boolean writes(JavaCodeUnit method, Set<JavaCodeUnit> seen) {
        return method.getOwner().getPackageName().endsWith(".store")
                && seen.add(method)
                && (method.getFullName().matches(".*\\.Database\\.(write|patiently)\\(.*")
                        || method.getAccessesFromSelf().stream()
                                .flatMap(access -> access.getTarget().resolveMember().stream())
                                .anyMatch(member -> member instanceof JavaCodeUnit called && writes(called, seen)));
    }

    @Test
    void noFrontEndWritesToAStore() {
        DescribedPredicate<JavaAccess<?>> aWrite = describe(
                "a write",
                access -> access.getTarget()
                        .resolveMember()
                        .filter(member -> member instanceof JavaCodeUnit called && writes(called, new HashSet<>()))
                        .isPresent());
        assertThat(CLASSES.get(RunContest.class).getAccessesFromSelf())
                .filteredOn(aWrite)
                .hasSizeGreaterThan(10);
        noClasses()
                .that()
                .resideInAnyPackage(FRONT_ENDS)
                .should()
                .accessTargetWhere(aWrite)
                .check(CLASSES);
    }

    @Test
    void aContestsRulesArePureFunctions() {
        noClasses()
                .that()
                .resideInAPackage("judge.contest.rules")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("judge.platform..", "judge.engine.files", "java.io..", "java.nio..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class)
                .check(CLASSES);
    }

    @Test
    void whatRunsInTheSandboxUsesTheJdkAlone() {
        noClasses()
                .that()
                .resideInAnyPackage("judge.engine.worker..", "judge.kit..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("java..", "judge.engine.worker..", "judge.kit..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void onlyTheSandboxStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("judge.engine.sandbox..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CLASSES);
    }

    @Test
    void theSandboxKnowsNothingOfVerdicts() {
        noClasses()
                .that()
                .resideInAPackage("judge.engine.sandbox..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Verdict.class)
                .check(CLASSES);
    }

    @Test
    void onlyTheWorkerLoadsSubmittedClasses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("judge.engine.worker..")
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
                .resideOutsideOfPackages("judge.app", "judge.*.cli..", "judge.engine.worker..")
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
                .resideInAPackage("judge.engine.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..")
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "picocli..,judge.app judge.*.cli",
        "org.commonmark..,judge.engine.problem judge.practice.cli judge.authoring.packages",
        "io.javalin..,judge.*.web",
        "org.eclipse.jetty..,judge.platform.web judge.platform.network",
        "org.jdbi..,judge.*.store",
        "org.flywaydb..,judge.platform.store",
        "java.sql..,judge.*.store",
        "com.github.kagkarlsson..,judge.platform.queue",
        "org.objectweb..,judge.engine.language.java",
        "com.sun.source..,judge.engine.language.java",
        "org.yaml..,judge.engine.files",
        "com.samskivert..,judge.engine.families",
        "org.apache.commons.csv..,judge.engine.files",
        "org.apache.commons.compress..,judge.engine.files",
        "com.ibm.icu..,judge.engine.model.text",
        "org.apache.tika..,judge.engine.files",
        "io.prometheus..,judge.app.web",
        "com.google.zxing..,judge.contest.web",
        "org.bouncycastle..,judge.platform.network",
        "gg.jte..,judge.*.web.. judge.marking.report judge.marking.similarity",
        "org.jsoup..,judge.marking.. judge.library.doocs",
        "dk.brics..,judge.engine.model.bounds judge.engine.problem.inputs"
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

    /** Without these a front end cannot judge, coach, play, mark or draw problems in a way of its own. */
    @Test
    void frontEndsLeaveTheEngineToTheUseCases() {
        Set<String> engine = Stream.of(
                        Trial.class,
                        Trial.Extent.class,
                        ProblemCode.class,
                        Reference.class,
                        Coach.class,
                        ProblemTools.class,
                        Match.class,
                        Commentary.class,
                        Explainer.class,
                        Grading.class,
                        AssignmentJudge.class,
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
    @ValueSource(strings = {"open", "judge"})
    void frontEndsGoThroughAUseCaseToJudge(String method) {
        assertThat(CLASSES.get(Judge.class).getMethods())
                .anyMatch(one -> one.getName().equals(method));
        noClasses()
                .that()
                .resideInAnyPackage(FRONT_ENDS)
                .should()
                .accessTargetWhere(describe(
                        method,
                        access -> access.getTargetOwner().isEquivalentTo(Judge.class)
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
                .resideOutsideOfPackages("judge.engine.sandbox..", "judge.engine.language.*")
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
        String home = "judge.engine.language." + language.code();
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
                .resideInAnyPackage("judge.practice.cli", "judge.engine.language..")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAPackage("com.fasterxml.jackson.databind..")
                .check(CLASSES);
    }

    /** What is left: CLICS, whose maps are released, and a problem's settings as they are written. */
    @Test
    void resultsAreRecordsAndNotMaps() {
        noClasses()
                .that()
                .resideOutsideOfPackages("judge.contest.clics", "judge.authoring..", "judge.library.*")
                .should()
                .callMethod(JsonText.class, "object", Object[].class)
                .check(CLASSES);
    }
}
