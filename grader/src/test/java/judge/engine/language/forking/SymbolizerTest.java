package judge.engine.language.forking;

import static org.assertj.core.api.Assertions.assertThat;

import judge.engine.language.Runner;
import org.junit.jupiter.api.Test;

class SymbolizerTest {
    @Test
    void whatAtosSaysIsReadAsTheUsersFrames() {
        assertThat(Symbolizer.ATOS.frames("""
                        0x1a0b2c3d4
                        std::__1::vector<int>::operator[](unsigned long) (in solution) (vector:1436)
                        Solution::best(std::__1::vector<int>&, int) (in solution) (solution.cpp:12)

                        judge_::start() (in solution) + 88
                        __cxx_global_var_init (in solution) (solution.cpp:3)
                        """))
                .containsExactly(new Runner.Frame(12, "best"), new Runner.Frame(3, "a static initialiser"));
    }
}
