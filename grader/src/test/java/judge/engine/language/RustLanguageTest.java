package judge.engine.language;

import java.util.stream.Stream;
import judge.engine.model.LanguageId;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

class RustLanguageTest extends LanguageContract {
    @Override
    LanguageId language() {
        return LanguageId.RUST;
    }

    @Override
    String solution(String comment) {
        return "fn first_will_win(n: i32) -> bool { // " + comment + "\n    n % 3 != 0\n}\n";
    }

    @Override
    @Tag("slow")
    @TestFactory
    Stream<DynamicTest> pastedCode() {
        return super.pastedCode();
    }
}
