package judge.classroom;

import java.nio.file.Path;
import java.util.List;
import judge.Fixtures;
import judge.judging.Judge;
import judge.problem.TextFiles;
import judge.usecase.GradeClass;

/** Marks downloads through the use case, in a folder of its own and into {@code marks} there. */
final class Course {
    private final Path folder;
    private Homework homework = Homework.of(List.of(Fixtures.CATALOG.find("nim-game")));
    private Path gradebook;
    private Path overrides;
    private Path groups;
    private List<Path> earlier = List.of();
    private boolean replace;
    private String column = "";
    private Judge judge = Fixtures.JUDGE;

    Course(Path folder) {
        this.folder = folder;
    }

    Course assignment(String text) {
        TextFiles.write(folder.resolve("hw.json"), text);
        homework = Homework.read(folder.resolve("hw.json"), Fixtures.CATALOG);
        return this;
    }

    Course gradebook(String name) {
        gradebook = folder.resolve(name);
        return this;
    }

    Course overrides(String name) {
        overrides = folder.resolve(name);
        return this;
    }

    Course groups(String name) {
        groups = folder.resolve(name);
        return this;
    }

    Course against(String name) {
        earlier = List.of(folder.resolve(name));
        return this;
    }

    Course replacing() {
        replace = true;
        return this;
    }

    Course column(String name) {
        column = name;
        return this;
    }

    Course judgedBy(Judge other) {
        judge = other;
        return this;
    }

    GradeClass.Graded grade(byte[] zip) {
        TextFiles.write(folder.resolve("class.zip"), zip);
        return grade(folder.resolve("class.zip"));
    }

    GradeClass.Graded grade(Path submissions) {
        var inputs = new GradeClass.Inputs(submissions, gradebook, overrides, null, groups, earlier);
        return new GradeClass(judge, () -> new LocalMarker(judge))
                .grade(
                        new GradeClass.Request(homework, inputs, folder.resolve("marks"), "", column, null, replace),
                        new GradeClass.Listener() {});
    }

    static Mark named(GradeClass.Graded graded, String name) {
        return graded.report().marks().stream()
                .filter(mark -> mark.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
