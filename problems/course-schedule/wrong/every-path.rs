impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        (0..needs.len()).all(|course| {
            is_safe(&needs, course, &mut vec![false; needs.len()])
        })
    }
}

fn is_safe(needs: &[Vec<usize>], course: usize, on_path: &mut [bool]) -> bool {
    if std::mem::replace(&mut on_path[course], true) {
        return false;
    }
    let safe =
        needs[course].iter().all(|&earlier| is_safe(needs, earlier, on_path));
    on_path[course] = false;
    safe
}
