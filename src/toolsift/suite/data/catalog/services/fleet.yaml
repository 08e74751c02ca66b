listVehicles:
  description: List the company's cars, vans and trucks with their plates and current drivers.
  effect: read
  inputs:
    depot?: string
    state?: available|assigned|in_garage|retired
    plate?: string
  outputs: {vehicles: [{vehicleId: string, plate: string, model: string, depot: string, state: string, driverId: string}]}

getVehicle:
  description: Get one vehicle's registration, lease terms and last odometer reading.
  effect: read
  inputs:
    vehicleId: string
  outputs: {plate: string, vin: string, model: string, odometerKm: integer, leaseEndsOn: date, leaseAllowanceKm: integer, fuelCardId: string}

registerVehicle:
  description: Add a newly bought or leased vehicle to the fleet.
  effect: write
  inputs:
    vin: string
    plate: string
    body: car|van|truck
    fuel: petrol|diesel|hybrid|electric
    depot: string
  outputs: {vehicleId: string, state: string}

disposeVehicle:
  description: Take a vehicle off the fleet for good and end its insurance cover.
  effect: destructive
  inputs:
    vehicleId: string
    outcome: sold|scrapped|lease_returned|stolen
    finalOdometerKm: integer 0..
  outputs: {vehicleId: string, disposedOn: date}

listLicenceChecks:
  description: List the driving licence checks of approved company drivers, soonest due first.
  effect: read
  inputs:
    dueBefore?: date
  outputs: {checks: [{driverId: string, licenceHolder: string, categories: string, penaltyPoints: integer, nextCheckOn: date}]}

assignDriver:
  description: Make an approved driver the regular keeper of a company vehicle.
  effect: write
  inputs:
    vehicleId: string
    driverId: string
    startsOn: date
    privateUse?: boolean = false
  outputs: {assignmentId: string, previousDriverId: string}

reservePoolCar:
  description: Reserve a shared company car from a depot for a driver.
  effect: write
  inputs:
    driverId: string
    depot: string
    pickupAt: datetime
    returnAt: datetime
    minSeats?: integer 2..9
  outputs: {reservationId: string, vehicleId: string, plate: string, keyLocker: integer}

returnPoolCar:
  description: Check a shared car back in and close its reservation.
  effect: write
  inputs:
    reservationId: string
    odometerKm: integer 0..
    tankPercent?: integer 0..100 (fuel or battery left)
  outputs: {drivenKm: integer, minutesLate: integer}

recordOdometer:
  description: Record a vehicle's odometer reading.
  effect: write
  inputs:
    vehicleId: string
    reading: integer 0..
    unit?: km|mi = km
  outputs: {odometerKm: integer, kmToNextService: integer}

listTrips:
  description: List the journeys that a company vehicle's tracker recorded over a period.
  effect: read
  inputs:
    vehicleId: string
    fromDate: date
    toDate: date
  outputs: {trips: [{tripId: string, driverId: string, startedAt: datetime, distanceKm: number, idleMinutes: integer, harshBrakes: integer}]}

listFuelPurchases:
  description: List the fuel and charging purchases made on a fleet fuel card.
  effect: read
  inputs:
    fuelCardId: string
    since?: date
  outputs: {purchases: [{purchaseId: string, station: string, litres: number, kwh: number, amountCents: integer, boughtAt: datetime}]}

setFuelCardLimit:
  description: Change how much a fuel card may spend in a period.
  effect: write
  inputs:
    fuelCardId: string
    limitCents: integer 0..
    period: day|week|month
  outputs: {fuelCardId: string, remainingCents: integer}

cancelFuelCard:
  description: Permanently cancel a fuel card with its issuer.
  effect: destructive
  inputs:
    fuelCardId: string
    reason: lost|stolen|misuse|unneeded
  outputs: {cancelledAt: datetime}

listServiceDue:
  description: List vehicles nearing a garage service or roadworthiness test.
  effect: read
  inputs:
    withinDays?: integer 1..365 = 30
  outputs: {due: [{vehicleId: string, plate: string, work: string, dueOn: date, dueAtKm: integer}]}

bookGarage:
  description: Book a company vehicle into the contracted garage.
  effect: write
  inputs:
    vehicleId: string
    work: service|tyres|glass|bodywork|roadworthiness
    dropOffOn: date
    courtesyCar?: boolean = false
  outputs: {garageBookingId: string, garage: string, readyOn: date}

reportCollision:
  description: Report accident damage to a company vehicle to the motor insurer.
  effect: write
  inputs:
    vehicleId: string
    happenedAt: datetime
    account: string (what happened)
    drivable: boolean
  outputs: {collisionId: string, insurerReference: string, excessCents: integer}

listFines:
  description: List speeding, parking and toll penalties issued against fleet vehicles.
  effect: read
  inputs:
    vehicleId?: string
    unpaidOnly?: boolean = true
  outputs: {fines: [{fineId: string, vehicleId: string, driverId: string, offence: string, amountCents: integer, payBy: date}]}

getEmissions:
  description: Get the fleet's fuel use and CO2 output for a year.
  effect: read
  inputs:
    year: integer
    depot?: string
  outputs: {distanceKm: integer, litres: number, kwh: number, co2Tonnes: number}
