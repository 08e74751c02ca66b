6: [parking.list_bays, parking.assign_bay, parking.revoke_pass, parking.suspend_pass, parking.open_gate, parking.ring_warden]
