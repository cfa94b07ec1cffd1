pub fn is_legal(seats: &[i32]) -> bool {
    seats.iter().all(|&seat| seat as usize <= seats.len())
}

pub fn plant(dice: &mut Dice, seats: &mut [i32]) {
    let n = seats.len() as i32;
    for seat in seats.iter_mut().filter(|seat| **seat > n) {
        *seat = dice.int(1, n);
    }
}

pub fn walkthrough(walk: &mut Walk, seats: &[i32]) -> Vec<usize> {
    let (mut seats, n) = (seats.to_vec(), seats.len());
    walk.step("The slots are numbered from 1 here, like the seats. A negative slot will mean that its seat has a ticket.");
    walk.array("seats", &seats).column_labels(1..=n);
    for i in 0..n {
        let (value, seat) = (seats[i], seats[i].unsigned_abs() as usize);
        let read = if value < 0 {
            format!("Read {value}. Without its sign, it names seat {seat}.")
        } else {
            format!("Read {value}.")
        };
        let action = if seats[seat - 1] < 0 {
            format!("Slot {seat} is already negative, and stays negative.")
        } else {
            format!("Make slot {seat} negative.")
        };
        seats[seat - 1] = -seats[seat - 1].abs();
        walk.step(format!("{read} {action}"));
        walk.array("seats", &seats)
            .column_labels(1..=n)
            .pointer("ticket", i)
            .current(seat - 1);
    }
    let positive: Vec<bool> = seats.iter().map(|&value| value > 0).collect();
    walk.step("Every ticket is read. A slot that is still positive was never named, so its seat is unused.");
    walk.array("seats", &seats).column_labels(1..=n).chosen(&positive);
    (1..=n).filter(|seat| positive[seat - 1]).collect()
}
