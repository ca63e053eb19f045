(* p and L are prime. The certificates come from factoring each n - 1. *)
From Coq Require Import ZArith List.
Require Import Statements Pocklington.
Import ListNotations.
Open Scope Z_scope.

Theorem same_modulus_holds : same_modulus.
Proof. reflexivity. Qed.

(* [vm_cast_no_check] leaves the computation to the kernel at [Qed], so that it runs once. *)
Theorem p_is_prime_holds : p_is_prime.
Proof.
  pose (q1 := 74058212732561358302231226437062788676166966415465897661863160754340907).
  pose (q2 := 75445702479781427272750846543864801).
  apply (certified_sound [
    (p, 2, [q1]);
    (q1, 2, [q2; 31757755568855353]);
    (31757755568855353, 2, [430751; 4153]);
    (q2, 2, [1919519569386763; 72106336199]);
    (72106336199, 2, [2773320623]);
    (2773320623, 2, [569003]);
    (1919519569386763, 2, [8574133; 127])]).
  vm_cast_no_check (eq_refl true).
Qed.

Theorem L_is_prime_holds : L_is_prime.
Proof.
  pose (q1 := 276602624281642239937218680557139826668747).
  pose (q2 := 19757330305831588566944191468367130476339).
  pose (q3 := 172054593956031949258510691).
  apply (certified_sound [
    (L, 2, [q1]);
    (q1, 2, [q2]);
    (q2, 2, [q3]);
    (q3, 2, [4434155615661930479]);
    (4434155615661930479, 2, [1257559732178653]);
    (1257559732178653, 2, [1224481; 531581])]).
  vm_cast_no_check (eq_refl true).
Qed.
