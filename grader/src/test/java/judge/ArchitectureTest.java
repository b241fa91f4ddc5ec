package judge;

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
import judge.model.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("judge");

    /** From the top down. A package may use only those after it. */
    private static final List<String> LAYERS = List.of(
            "cli",
            "web",
            "queue",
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
        "org.commonmark..,judge.cli.. judge.web..",
        "io.javalin..,judge.web..",
        "org.eclipse.jetty..,judge.web..",
        "org.jdbi..,judge.store..",
        "org.flywaydb..,judge.store..",
        "java.sql..,judge.store..",
        "com.github.kagkarlsson..,judge.queue..",
        "org.objectweb..,judge.language.java..",
        "com.sun.source..,judge.language.java..",
        "com.fasterxml.jackson.dataformat..,judge.authoring..",
        "org.apache.commons..,judge.classroom.. judge.web..",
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
}
