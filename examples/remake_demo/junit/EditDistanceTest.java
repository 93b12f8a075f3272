import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class EditDistanceTest {
    @Test
    void equalWords() {
        assertEquals(0, EditDistance.between("lake", "lake"));
    }

    @Test
    void insertions() {
        assertEquals(4, EditDistance.between("lake", "lintlake"));
    }

    @Test
    void replacement() {
        assertEquals(1, EditDistance.between("lint", "mint"));
    }
}
