package judge.marking.lms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import judge.engine.files.CsvTable;
import judge.engine.model.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassListTest {
    private static List<String> read(String text) {
        return ClassList.read(CsvTable.of(text.replace("\\n", "\n").getBytes(UTF_8), "list"), Set.of()).stream()
                .map(student -> student.id() + "/" + student.name() + "/" + student.section())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4101, Ada Ash, A\\n4102, Bo Birch                      | 4101/Ada Ash/A; 4102/Bo Birch/
            4101;Ada Ash\\n\\n4102;Bo Birch\\n                     | 4101/Ada Ash/; 4102/Bo Birch/
            Ada Ash\\nBirch, Bo                                    | Ada Ash/Ada Ash/; Birch, Bo/Birch, Bo/
            Name\\nAda Ash                                         | Ada Ash/Ada Ash/
            ash@example.org\\nbirch                                | ash@example.org/ash@example.org/; birch/birch/
            First name,Last name,Student ID,Section\\nAda,Ash,7,A  | 7/Ada Ash/A
            Student,ID,Section,A (1),B (2)\\n Points Possible,,,1,1\\n"Ash, Ada",7,X,,\\n"Student, Test",9,X,, | 7/Ash, Ada/X
            """)
    void aListOrAGradebookGivesIdsNamesAndSections(String text, String students) {
        assertThat(read(text)).containsExactly(students.split("; "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ada Ash\\nada ash | twice",
                "\\n\\n | no student",
                "Week 3\\n4101,Ada | Line 1",
                "4105, Elm, Eli, A | more than an id",
                "id,name\\n7,Ada\\n7,Bo | twice"
            })
    void whatCannotBeTakenIsRefused(String text, String mention) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(Refusal.class).hasMessageContaining(mention);
    }
}
