package judge.marking;

import java.nio.file.Path;
import java.util.List;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.marking.judging.LocalFileJudge;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;

/** Marks downloads through the use case, in a folder of its own and into {@code marks} there. */
public final class GradedClass {
    private final Path folder;
    private AssignmentSettings settings = AssignmentSettings.of(List.of(Fixtures.CATALOG.find("nim-game")));
    private Path gradebook;
    private Path overrides;
    private Path groups;
    private List<Path> earlier = List.of();
    private boolean replace;
    private String column = "";
    private Judge judge = Fixtures.JUDGE;

    public GradedClass(Path folder) {
        this.folder = folder;
    }

    public GradedClass assignment(String text) {
        TextFiles.write(folder.resolve("hw.json"), text);
        settings = AssignmentSettings.read(folder.resolve("hw.json"), Fixtures.CATALOG);
        return this;
    }

    public GradedClass gradebook(String name) {
        gradebook = folder.resolve(name);
        return this;
    }

    public GradedClass overrides(String name) {
        overrides = folder.resolve(name);
        return this;
    }

    public GradedClass groups(String name) {
        groups = folder.resolve(name);
        return this;
    }

    public GradedClass against(String name) {
        earlier = List.of(folder.resolve(name));
        return this;
    }

    GradedClass replacing() {
        replace = true;
        return this;
    }

    public GradedClass column(String name) {
        column = name;
        return this;
    }

    GradedClass judgedBy(Judge other) {
        judge = other;
        return this;
    }

    public GradeClass.Graded grade(byte[] zip) {
        TextFiles.write(folder.resolve("class.zip"), zip);
        return grade(folder.resolve("class.zip"));
    }

    GradeClass.Graded grade(Path submissions) {
        var inputs = new GradeClass.Inputs(submissions, gradebook, overrides, null, groups, earlier);
        return new GradeClass(judge, () -> new LocalFileJudge(judge))
                .grade(
                        new GradeClass.Request(settings, inputs, folder.resolve("marks"), "", column, null, replace),
                        new GradeClass.Listener() {});
    }

    public static Mark named(GradeClass.Graded graded, String name) {
        return graded.report().marks().stream()
                .filter(mark -> mark.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
